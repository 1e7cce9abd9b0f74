import { ball, blend, chain, limb, type Material, type Parts, paint, roughen, type Vec } from "../../../engine";

/** A hand about 2 long, arched on its fingertips, which point toward -X. `lift` from 0 to 1 raises them off the ground. */
export function hand(material: Material, lift = 0): Parts {
  const fingers = [0.85, 1, 1.05, 0.95].map((reach, i) => {
    const z = 0.36 - i * 0.24,
      rise = lift * (0.2 + i * 0.08);
    const knuckle: Vec = [0, 0.73 * reach, z],
      joint: Vec = [-0.48 * reach, 0.66 * reach + rise * 0.3, z * 1.5];
    const tip: Vec[] = [
      [-0.78 * reach, 0.34 + rise * 0.65, z * 1.8],
      [-0.9 * reach - rise * 0.12, rise * 0.8, z * 1.9],
    ];
    return blend(
      0.02,
      ball(knuckle, 0.145),
      ball(joint, 0.128),
      ...chain([[0.6, 0.5, z * 0.5], knuckle, joint, ...tip], 0.15, 0.075),
    );
  });
  const palm = blend(
    0.16,
    ball([0.35, 0.56, 0], [0.5, 0.18, 0.42]),
    limb([0.8, 0.45, 0], [2.6, -0.1, 0.3], 0.25, 0.42),
    ...chain("0.7 0.4 -0.2, 0.3 0.3 -0.6, -0.05 0.02 -0.8", 0.17, 0.09),
  );
  return paint(material, roughen(blend(0.07, palm, ...fingers), 0.025, [9, 9, 9]));
}
