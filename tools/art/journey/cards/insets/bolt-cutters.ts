import { links } from "../../../props/rigging";
import { ACCENT, enamel, glint, iron, place, recipe, soot, sparks } from "../../../recipe";

/** Long handles close on a chain. */
export default recipe({
  stage: "air",
  accent: ACCENT.ash,
  props: [-1, 1].map((side) =>
    place(
      { pitch: side < 0 ? 180 : 0 },
      enamel(0xe0e4e8).slab("0 0.02, 0.3 0.02, 0.62 0.12, 0.55 0.24, 0.25 0.27, -0.15 0.16", 0.08, 0.015),
      enamel(0xe03820).rod("-0.1 0.1, -0.45 0.1, -1.2 0.42", 0.08),
      soot.rod("-1.1 0.38, -1.6 0.6", 0.09),
      iron.disc("0.12 0.14, -0.2 0.1", 0.06, 0.18),
    ),
  ),
  pose: { roll: 14, yaw: 18 },
  extras: [
    links(iron, "0.52 0.1", "0.75 1.7", 0.36),
    links(iron, "0.52 -0.1", "0.3 -1.7", 0.36),
    sparks("0.5 0 -0.1", 0.6, 0xffc060, -50, 50, 10),
    glint("0.52 0 -0.15", 0.14),
  ],
  view: { zoom: 0.98 },
});
