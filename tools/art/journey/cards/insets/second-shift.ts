import { ACCENT, brass, neon, place, polar, recipe, soot, steel, times, waves } from "../../../recipe";

/** An alarm clock rings in the middle of the night. */
export default recipe({
  stage: "bench",
  accent: ACCENT.wrecker,
  props: [
    steel.disc("0 0.75", 0.64, 0.36),
    neon(0xffe0b0, 0.6).disc("0 0.75 -0.17", 0.54, 0.04),
    times(12, (i) => soot.rod([polar("0 0.75 -0.2", 0.42, i * 30), polar("0 0.75 -0.2", 0.49, i * 30)], 0.016)),
    soot.rod("0 1.15 -0.22, 0 0.75 -0.22, 0.26 0.68 -0.22", 0.028),
    [-1, 1].map((side) =>
      place(
        { at: [0, 0.75, 0], roll: side * 34 },
        brass.lathe("0.3 0.7, 0.27 0.82, 0.15 0.92, 0.03 0.95, 0.04 1.02"),
        steel.rod("0 0.7, 0 -0.85", 0.045),
      ),
    ),
    steel.rod("0 1.3, 0 1.58", 0.025, 0.05),
  ],
  pose: { roll: -9, yaw: 18, at: [0, 0.06, 0] },
  extras: [waves("0.5 1.35", 0.75, 15, 0xffd0a0), waves("-0.5 1.35", 0.75, 165, 0xffd0a0)],
  view: { zoom: 1.08 },
});
