import { ACCENT, bone, cloth, glint, leather, neon, recipe, streaks, wood } from "../../../recipe";

/** A catapult, drawn to the full. */
export default recipe({
  stage: "air",
  accent: ACCENT.runner,
  props: [
    wood.curve("0.1 -0.9, 0 -0.1, -0.05 0.1 -0.1, -0.3 0.3 -0.25, -0.32 0.75 -0.3", 0.11, 0.07),
    wood.curve("0 -0.1, 0.1 0.1 0.1, 0.36 0.35 0.25, 0.36 0.85 0.3", 0.1, 0.07),
    bone.rod("0.09 -0.8, 0.04 -0.4", 0.125),
    cloth(0xe85030).rod("-0.32 0.68 -0.3, 1.3 0.1 -0.1", 0.04, 0.025),
    cloth(0xe85030).rod("0.36 0.78 0.3, 1.3 0.2", 0.04, 0.025),
    leather.ball("1.36 0.13", "0.12 0.19 0.16"),
    neon(0xb8e0ff, 3).ball("1.26 0.17 -0.08", 0.13),
  ],
  pose: { roll: 8 },
  extras: [glint("1.26 0.17 -0.25", 0.35, 0xb8e0ff), streaks("-0.55 0.75", 0.4, 0.9, 0x8fd6ff, 5)],
});
