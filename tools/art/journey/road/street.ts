import {
  ball,
  box,
  clouds,
  cutout,
  glowing,
  hash,
  limb,
  type Material,
  matte,
  noise,
  type Parts,
  paint,
  place,
  profile,
  random,
  rgb,
  roughen,
  stripe,
  times,
  type Vec,
} from "../../engine";
import { debris } from "../../props/debris";
import { doorFrame, doorLeaf } from "../../props/doorway";

const brick =
  (hex: number): Material =>
  ([x, y, z]) => {
    const row = Math.round(y / 0.14);
    const tone = 0.6 + 0.35 * hash(Math.round((x + z) / 0.35 + row / 2), row);
    return { color: rgb(hex, tone * (0.5 + clouds(x, y * 0.6, z)) * (stripe(y + 0.07, 0.14) < 0.012 ? 0.7 : 1)) };
  };

/** A two-storey house 5 m wide, with its front at z = 0, facing -Z. */
export function terraceHouse(seed: number): Parts {
  const trim = matte(rgb(0xe8e0d0));
  const walls = brick([0xb06a4c, 0xd8c0a0, 0x9c5c48, 0xa8b8b0][seed % 4]);
  const windows = profile("1 1.8, 1 4.3, -1.3 4.3").map(([x, y], i) => [
    paint(
      trim,
      box([x, y, 0], [1.35, 1.55, 0.08]),
      box([x, y, 0], [0.06, 1.5, 0.16]),
      box([x, y, 0], [1.3, 0.06, 0.16]),
      box([x, y - 0.8, 0], [1.55, 0.1, 0.3]),
    ),
    paint(
      hash(seed, i) < 0.35 ? glowing(rgb(0xffc070, 1.1)) : matte(rgb(0x1c2838), 0.9),
      box([x, y, 0], [1.15, 1.35, 0.1]),
    ),
  ]);
  return [
    paint(walls, box([0, 2.8, 3], [5, 5.6, 6]), box([1.6, 7.4, 2], [0.6, 1.8, 0.8])),
    place({ at: [0, 5.6, 3], yaw: 90 }, paint(brick(0x4a4c5c), cutout("-3.3 0, 0 2.2, 3.3 0", 5.1))),
    windows,
    place(
      { at: [-1.3, 0.3, 0] },
      doorFrame(trim, 1, 2.1, 0.12),
      place({ at: [-0.5, 0, -0.04] }, doorLeaf(matte(rgb([0x2c6a8c, 0xb83028, 0x2c7048, 0xe0a830][seed % 4]), 0.3))),
    ),
    paint(trim, box([-1.3, 0.15, -0.3], [1.5, 0.3, 0.7])),
  ];
}

/** A tree 6 m tall, in leaf of the colour `hex`. */
export function tree(hex: number, seed: number): Parts {
  const next = random(seed);
  const leaves: Material = ([x, y, z]) => ({
    color: rgb(hex, 0.3 + noise(x * 9, y * 9, z * 9)),
    glow: rgb(hex, 0.45 * noise(x * 7, y * 7, z * 7) ** 2),
  });
  return [
    paint(matte(rgb(0x3a2c24)), limb([0, 0, 0], [0.1, 2.6, 0], 0.17, 0.11)),
    times(13, () => {
      const at: Vec = [next(-1.5, 1.5), next(3.5, 5.6), next(-1.2, 1.2)];
      return [
        paint(matte(rgb(0x3a2c24)), limb([0.1, 2.5, 0], at, 0.08, 0.02)),
        paint(leaves, roughen(ball(at, [0.55, 0.36, 0.55]), 0.9, [4, 4, 4])),
        debris(leaves, 50, at, [1.2, 0.9, 1.2], 0.2),
      ];
    }),
  ];
}
