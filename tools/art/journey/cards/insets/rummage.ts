import { oddments } from "../../../props/junk";
import { ACCENT, bone, cloth, place, recipe, soot } from "../../../recipe";

const card = cloth(0xa87c4c);

/** An open carton, and its contents in the air. */
export default recipe({
  stage: "bench",
  accent: ACCENT.scavenger,
  props: [
    oddments("-0.3 0.78, 0.3 0.75", 0.6),
    card.box("0 0.35", "1.2 0.7 0.9"),
    soot.box("0 0.7", "1.1 0.02 0.8"),
    bone.box("0.25 0.28 -0.45", "0.36 0.2 0.01", 0),
    [-1, 1].map((side) =>
      place({ at: [side * 0.6, 0.7, 0], roll: side * 28 }, card.box([[side * 0.22, 0, 0]], "0.46 0.03 0.9")),
    ),
    place({ at: [0, 0.7, -0.45], pitch: -40 }, card.box("0 0 -0.14", "1.2 0.03 0.3")),
    oddments("-0.55 1.35, 0.05 1.05, 0.75 1.25, 0.15 1.6", 0.68),
  ],
  pose: { yaw: 20 },
  view: { tilt: 14, zoom: 1.1 },
});
