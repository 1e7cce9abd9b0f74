import { ACCENT, brass, cloth, recipe, soot, steel, waves } from "../../../recipe";

/** A tin whistle on its cord, at full blast. */
export default recipe({
  stage: "air",
  accent: ACCENT.shepherd,
  props: [
    steel.disc("0 0", 0.46, 0.5),
    steel.box("-0.55 0.34", "1.1 0.24 0.48", 0.04),
    soot.box("-0.14 0.44", "0.22 0.08 0.38"),
    soot.box("-1.09 0.34", "0.04 0.1 0.36"),
    brass.ring("0 0 -0.25", 0.3, 0.025),
    brass.ring("0.54 -0.1", 0.11, 0.03),
  ],
  pose: { yaw: 24, roll: 12 },
  extras: [
    waves("-0.05 0.4", 0.85, 60, 0xd8ffb0, 42),
    cloth(0xe04028).curve("0.62 -0.14, 1 -0.3, 0.8 -0.8, 0 -0.7, -0.7 -1, -1.6 -0.6", 0.035),
  ],
  view: { tilt: 16, zoom: 0.86 },
});
