import { ACCENT, bone, brass, enamel, neon, recipe, steel } from "../../../recipe";

/** A stethoscope, and the pulse that it hears. */
export default recipe({
  stage: "air",
  accent: ACCENT.locksmith,
  props: [
    [-1, 1].map((side) => [
      steel.curve(`0 0.5, ${side * 0.36} 0.62, ${side * 0.42} 1.2, ${side * 0.14} 1.42`, 0.035),
      bone.ball([[side * 0.12, 1.42, 0]], 0.07),
    ]),
    enamel(0x902820).curve("0 0.5, -0.02 0.05, 0.3 -0.25, 0.85 -0.2, 1.05 0.2, 1.05 0.5", 0.055),
    steel.disc("1.05 0.7", 0.3, 0.1),
    bone.disc("1.05 0.7 -0.04", 0.22, 0.06),
    brass.ball("1.05 0.7 -0.07", 0.06),
  ],
  pose: { roll: 10, yaw: 12 },
  extras: neon(ACCENT.locksmith, 3)
    .rod("-1.4 0.7 0.4, -0.85 0.65 0.4, -0.72 1 0.4, -0.6 0.3 0.4, -0.5 0.6 0.4", 0.008, 0.02)
    .concat(
      neon(ACCENT.locksmith, 3).rod(
        "1.3 0.6 0.3, 1.5 0.55 0.3, 1.65 1.1 0.3, 1.75 0.1 0.3, 1.9 0.5 0.3, 2.5 0.4 0.3",
        0.02,
        0.008,
      ),
    ),
});
