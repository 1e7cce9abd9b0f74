import { ACCENT, cloth, lamp, neon, polar, recipe, times } from "../../../recipe";

/** A sock worn through at the heel, and the angry spot beneath. */
export default recipe({
  stage: "plain",
  accent: ACCENT.ash,
  props: [
    cloth(0xe0d8c8).blob(
      [
        ["-0.35 0.4, -0.4 1.5", 0.2, 0.26],
        ["-0.42 0.26, 0.1 0.3, 0.62 0.14", 0.25, 0.13],
      ],
      0.03,
    ),
    cloth(0xc03828).lathe("0.262 1.15, 0.268 1.25", "-0.39 0"),
    cloth(0xc03828).lathe("0.272 1.35, 0.278 1.45", "-0.39 0"),
    cloth(0x501818).ball("-0.53 0.28 -0.1", "0.2 0.2 0.16"),
    neon(0xff4830, 1.6).ball("-0.57 0.28 -0.19", 0.13),
  ],
  pose: { roll: -16, at: [0, 0.08, 0] },
  extras: times(5, (i) =>
    neon(0xff5030).rod(
      [polar("-0.58 0.28 -0.2", 0.28, 110 + i * 32), polar("-0.58 0.28 -0.2", 0.55, 110 + i * 32)],
      0.025,
      0.006,
    ),
  ),
  lamps: [lamp("-0.9 0.3 -0.4", 0xff4830, 0.4)],
  key: 0.8,
  view: { zoom: 1.2 },
});
