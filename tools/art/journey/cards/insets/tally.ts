import { ACCENT, bone, hash, neon, recipe, soot, sparks, times, wood } from "../../../recipe";

/** Four strokes and a fifth across them, scratched into a slate. */
export default recipe({
  stage: "wall",
  accent: ACCENT.locksmith,
  props: [
    wood.box("0 0.7", "1.9 1.4 0.08", 0.03),
    soot.box("0 0.7 -0.03", "1.68 1.18 0.06"),
    times(4, (i) =>
      neon(0xfff0d0, 1).rod(
        [
          [i * 0.3 - 0.42, 1.12 - hash(i) * 0.08, -0.06],
          [i * 0.3 - 0.48, 0.26 + hash(i, 1) * 0.08, -0.06],
        ],
        0.04,
        0.022,
      ),
    ),
    neon(ACCENT.locksmith, 4).rod("-0.7 0.4 -0.1, 0.7 1 -0.1", 0.02, 0.048),
  ],
  pose: { pitch: 12, yaw: -20 },
  extras: [bone.rod("0.5 0.12 -0.4, 0.9 0.15 -0.5", 0.05), sparks("0.7 1 -0.12", 0.35, ACCENT.locksmith, -60, 120, 12)],
});
