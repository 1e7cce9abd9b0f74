import { survivor } from "../../../props/survivor";
import { ACCENT, neon, recipe, smoke, soot } from "../../../recipe";

/** Hands on knees, under a street lamp. */
export default recipe({
  stage: "road",
  accent: ACCENT.runner,
  props: [
    survivor(
      {
        hip: [-0.32, 0.84, 0],
        neck: [0.22, 1.08, 0],
        arms: ["0.1 0.78 -0.24, 0 0.55 -0.16", "0.22 0.8 0.22, 0.1 0.56 0.14"],
        legs: ["-0.04 0.48 -0.12, -0.2 0.07 -0.12, -0.03 0.04 -0.12", "0.08 0.5 0.12, -0.02 0.07 0.12, 0.15 0.04 0.12"],
        scarf: "0.28 0.9 -0.1, 0.3 0.72 -0.1, 0.33 0.55 -0.1",
      },
      0x8fd6ff,
    ),
    soot.curve("-0.85 0 0.3, -0.85 1.3 0.3, -0.8 1.7 0.3, -0.3 1.72 0.3", 0.045, 0.025),
    soot.lathe("0.2 1.6, 0.05 1.75", "-0.25 0 0.3"),
    neon(0xd8f0ff, 6).ball("-0.25 1.59 0.3", "0.11 0.06 0.11"),
    smoke("0.52 1.02, 0.72 0.95, 0.92 1.05", 0.11, 0xc8e8ff),
  ],
  key: 0,
  view: { tilt: 0 },
});
