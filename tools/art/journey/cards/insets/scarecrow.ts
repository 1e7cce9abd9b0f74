import { ACCENT, cloth, neon, polar, recipe, soot, times, wood } from "../../../recipe";

/** A coat on a cross of sticks, with a sack for a head. */
export default recipe({
  stage: "field",
  accent: ACCENT.shepherd,
  props: [
    wood.rod("0 0, 0 1.5", 0.045),
    wood.rod("-0.95 1.24, 0.95 1.32", 0.03),
    cloth(0x7a4030).slab(
      "-0.75 1.32, 0.75 1.38, 0.72 1.05, 0.55 1.14, 0.26 1.08, 0.4 0.45, 0.2 0.6, 0.1 0.42, -0.05 0.6, -0.28 0.46, -0.25 1.04, -0.5 1.06, -0.7 0.96",
      0.14,
      0.03,
    ),
    [0, 180].map((angle) =>
      times(7, (i) =>
        cloth(0xf0d070).rod(
          [polar("0 1.26", 0.74, angle + 2), polar("0 1.26", 1.02, angle + i * 3 - 10)],
          0.018,
          0.004,
        ),
      ),
    ),
    cloth(0xd8bc88).ball("0 1.58", 0.2),
    neon(0xe8ff70, 6).ball("-0.08 1.59 -0.18, 0.08 1.59 -0.18", 0.035),
    soot.lathe("0.42 1.68, 0.18 1.75, 0.1 2"),
    soot.blob([
      ["0.55 1.5, 0.68 1.56, 0.72 1.67", 0.075, 0.05],
      ["0.72 1.67, 0.84 1.65", 0.03, 0.005],
      ["0.55 1.5, 0.38 1.44", 0.04, 0.02],
    ]),
  ],
  pose: { roll: 6, yaw: 12 },
  key: 0.55,
  view: { tilt: -3, zoom: 1.08 },
});
