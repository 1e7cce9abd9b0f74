import { STRIDING } from "../../../props/stances";
import { survivor } from "../../../props/survivor";
import { ACCENT, cloth, lamp, neon, place, recipe, soot, times } from "../../../recipe";

/** A lit alley turns off between two dark houses. */
export default recipe({
  stage: "plain",
  accent: ACCENT.runner,
  props: [
    soot.rod("-0.45 0 -0.5, -0.45 1.9 -0.5", 0.035),
    neon(0xffd890, 0.8).slab(
      "-0.7 1.42, -0.05 1.42, -0.05 1.28, 0.3 1.53, -0.05 1.78, -0.05 1.64, -0.7 1.64",
      0.03,
      0.01,
      -0.56,
    ),
    place({ at: [0.35, 0, 0.9], size: 0.62 }, survivor(STRIDING, 0x8fd6ff)),
  ],
  extras: [-1, 1].map((side) =>
    place(
      { at: [side * 1.72 + 0.2, 0, 1.4] },
      cloth(0x485060).box("0 2", "2.2 4 2.6"),
      times(6, (i) =>
        neon(i % 4 ? 0x10203c : 0x5898e0, 0.6).box(
          [[(i % 3) * 0.6 - 0.6, 0.75 + Math.floor(i / 3) * 0.8, -1.3]],
          "0.3 0.44 0.04",
        ),
      ),
    ),
  ),
  lamps: [lamp("0.3 1.4 3.2", 0x70b8ff, 14, { haze: 0.03 })],
  key: 0.3,
  view: { tilt: -2, zoom: 0.9 },
});
