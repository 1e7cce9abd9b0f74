import {
  ball,
  blend,
  box,
  chain,
  glowing,
  limb,
  type Material,
  paint,
  place,
  rgb,
  roughen,
  type Scene,
  stripe,
  times,
} from "../../../engine";
import { ACID, MAGENTA } from "../palette";
import { cap, clump, gleam } from "../props/fungus";
import { chair } from "../props/machines";
import { cloth } from "../props/materials";
import { room } from "../props/stage";

/** A customer still waits with the paper, under a cap that is not a hat. */
export function theRegular(): Scene {
  const print: Material = ([x, y]) => ({
    color: rgb(
      y > 0.075
        ? y < 0.12 && Math.abs(x) < 0.2
          ? 0x202020
          : 0xd8d4c0
        : stripe(y, 0.026) < 0.006 && stripe(x, 0.12) > 0.012
          ? 0x505050
          : 0xd8d4c0,
    ),
  });
  const coat = blend(
    0.06,
    limb([0, 0.56, 0.06], [0, 0.93, 0.08], 0.18, 0.16),
    limb([-0.17, 1, 0.08], [0.17, 1, 0.08], 0.075),
    ...[-1, 1].flatMap((side) => [
      ...chain(
        [
          [side * 0.21, 0.98, 0.08],
          [side * 0.29, 0.73, -0.04],
          [side * 0.25, 0.8, -0.29],
        ],
        0.065,
        0.04,
      ),
      ...chain(
        [
          [side * 0.1, 0.54, 0],
          [side * 0.14, 0.53, -0.38],
          [side * 0.13, 0.05, -0.4],
        ],
        0.09,
        0.06,
      ),
    ]),
  );
  return room(0.3, {
    camera: { at: [-0.75, 0.95, -2.1], aim: [0, 1.02, 0], fov: 28 },
    lights: [gleam([0, 1.12, -0.2], MAGENTA, 0.035, 0.05), gleam([0.15, 1.1, 0.5], ACID, 0.1, 0.04)],
    parts: [
      times(5, (i) => place({ at: [i * 0.56 - 1.12, 0, 0.08] }, chair(0xd9803a))),
      paint(cloth(0x3a4250), roughen(coat, 0.025, [16, 6, 16])),
      paint(cloth(0x2a3028), limb([0, 1.05, 0.06], [0, 1.25, 0.03], 0.06, 0.075)),
      paint(glowing(rgb(ACID, 4)), ball([-0.045, 1.175, -0.025], 0.011), ball([0.015, 1.175, -0.035], 0.011)),
      place({ at: [0, 1.24, 0.03], size: 0.29, pitch: 10, roll: 7 }, cap(MAGENTA, 1.2)),
      [-1, 1].map((side) =>
        place(
          { at: [side * 0.12, 0.83, -0.33], yaw: side * -14, pitch: -8 },
          paint(print, box([0, 0, 0], [0.25, 0.3, 0.004])),
        ),
      ),
      clump([0.21, 1.04, 0.04], 0.14, ACID, 4),
      clump([-0.24, 1.02, 0.04], 0.1, ACID, 3),
    ],
  });
}
