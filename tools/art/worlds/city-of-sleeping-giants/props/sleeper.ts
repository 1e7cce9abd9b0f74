import {
  ball,
  blend,
  carve,
  clamp,
  emboss,
  limb,
  type Material,
  mirror,
  type Parts,
  paint,
  rgb,
  roughen,
  scale,
  smooth,
} from "../../../engine";
import { EMERALD } from "../palette";
import { skin } from "./materials";

/** How far each feature stands off the skull, for the +X half of the face. */
function sleepingFace(x: number, y: number): number {
  const mound = (dx: number, dy: number, width: number, height: number): number =>
    Math.exp(-((dx / width) ** 2) - (dy / height) ** 2);
  const bridge = clamp((0.2 - y) / 0.45, 0, 1.3),
    lash = y + 0.045 - 1.7 * (x - 0.31) ** 2,
    mouth = y + 0.585 + x * x * 0.3;
  const nose =
    0.21 * bridge * Math.sqrt(smooth(-0.39, -0.17, y)) * mound(x, 0, 0.075 + bridge * 0.035, 1) +
    0.06 * mound(x - 0.125, y + 0.31, 0.055, 0.06);
  const eye =
    -0.12 * mound(x - 0.28, y - 0.07, 0.2, 0.15) +
    0.1 * mound(x - 0.31, y - 0.02, 0.15, 0.085) -
    0.03 * mound(x - 0.31, lash, 0.17, 0.014);
  const lips =
    0.062 * mound(x, mouth - 0.045, 0.19, 0.075) +
    0.06 * mound(x, mouth + 0.06, 0.16, 0.06) -
    0.05 * mound(x, mouth, 0.24, 0.018);
  const bones =
    0.04 * mound(x - 0.25, y - 0.25, 0.3, 0.08) +
    0.05 * mound(x - 0.42, y + 0.2, 0.17, 0.14) +
    0.07 * mound(x, y + 0.9, 0.2, 0.11);
  return nose + eye + lips + bones;
}

/** A sleeping head with neck and shoulders. The head is 2.3 tall, upright, facing -Z. `stir` lights its veins and eyelids. */
export function sleeper(stir: number): Parts {
  const skull = blend(
    0.25,
    ball([0, 0.28, 0.1], [0.78, 0.85, 0.96]),
    ball([0, -0.28, -0.2], [0.62, 0.74, 0.62]),
    ball([0, -0.8, -0.5], [0.24, 0.25, 0.27]),
  );
  const ear = carve(ball([0.76, -0.08, 0.12], [0.09, 0.26, 0.16]), ball([0.87, -0.08, 0.1], [0.08, 0.17, 0.09]), 0.04);
  const head = emboss(blend(0.04, skull, ear), 0.28, sleepingFace);
  const torso = blend(
    0.4,
    limb([0, -0.6, 0.3], [0, -1.7, 0.4], 0.43),
    limb([0, -1.9, 0.6], [1.1, -2.3, 0.7], 0.42),
    ball([0, -3.5, 0.45], [1.3, 1.8, 1.05]),
  );
  return [paint(face(stir), mirror(head)), paint(skin(stir), mirror(roughen(torso, 0.1, [3, 3, 3])))];
}

/** Skin with lashes, which `stir` parts on a sliver of light. Gardens keep above the brow, to leave the features clear. */
function face(stir: number): Material {
  const bare = skin(stir * 0.2);
  return (p, n) => {
    const [x, y, z] = p;
    if (z > -0.4 || y > 0.35) return bare(p, n);
    const across = Math.abs(x) - 0.31,
      taper = smooth(0.23, 0.02, Math.abs(across)) + 1e-6;
    const gap = Math.abs(y + 0.045 - 1.7 * across ** 2) / taper;
    const lashes = smooth(0.035 + stir * 0.06, 0.02 + stir * 0.03, gap);
    return {
      color: scale(bare(p, [0, -1, 0]).color, 1 - lashes * 0.95),
      glow: rgb(EMERALD, stir * 5 * smooth(0.001 + stir * 0.03, stir * 0.015, gap)),
    };
  };
}
