import {
  ball,
  blend,
  box,
  carve,
  chain,
  clouds,
  limb,
  type Material,
  matte,
  paint,
  place,
  rgb,
  roughen,
  route,
  type Scene,
} from "../../../engine";
import { ACID } from "../palette";
import { clump, gleam } from "../props/fungus";
import { cloth, rubber } from "../props/materials";
import { closeUp } from "../props/stage";

/** A carton of strays: an umbrella, a scarf and a bear. */
export function leftBehindBox(): Scene {
  const card: Material = ([x, y]) => ({ color: rgb(0xb8884c, 0.5 + 0.6 * clouds(x * 9, y * 9)) });
  const ink = matte(rgb(0x1c1410));
  const bear = place(
    { at: [0.11, 0.345, 0], roll: -12 },
    paint(
      cloth(0xb87838),
      blend(
        0.015,
        ball([0, 0, 0], 0.075),
        ball([-0.06, 0.062, 0], 0.03),
        ball([0.06, 0.062, 0], 0.03),
        ball([0, -0.12, 0], 0.08),
        limb([0.06, -0.07, -0.03], [0.1, -0.07, -0.16], 0.027),
      ),
    ),
    paint(cloth(0xf0d8a8), ball([0, -0.018, -0.06], 0.032)),
    paint(
      rubber,
      ball([-0.028, 0.018, -0.066], 0.009),
      ball([0.028, 0.018, -0.066], 0.009),
      ball([0, -0.008, -0.09], 0.011),
    ),
  );
  const carton = place(
    { yaw: 16 },
    paint(card, carve(box([0, 0.125, 0], [0.5, 0.25, 0.3]), box([0, 0.2, 0], [0.48, 0.3, 0.28]))),
    [-1, 1].map((side) =>
      place({ at: [side * 0.31, 0.225, 0], roll: side * -24 }, paint(card, box([0, 0, 0], [0.14, 0.008, 0.3]))),
    ),
    paint(matte(rgb(0xf0ead8)), box([0.02, 0.135, -0.15], [0.15, 0.17, 0.004])),
    paint(
      ink,
      ...chain(
        route(
          "-0.015 0.17 -0.153, 0 0.195 -0.153, 0.035 0.197 -0.153, 0.053 0.17 -0.153, 0.02 0.135 -0.153, 0.02 0.112 -0.153",
        ),
        0.009,
      ),
      ball([0.02, 0.078, -0.153], 0.011),
    ),
    paint(
      cloth(0xd83a30, 0xf0e0c8, 0.05),
      roughen(box([-0.16, 0.17, -0.15], [0.08, 0.19, 0.03], 0.012), 0.012, [30, 9, 30]),
    ),
    paint(cloth(0x2a5fa8), limb([-0.13, 0.15, 0.04], [-0.21, 0.35, 0.04], 0.05, 0.025)),
    paint(
      matte(rgb(0xe8b040), 0.4),
      ...chain(route("-0.21 0.35 0.04, -0.245 0.44 0.04, -0.275 0.465 0.04, -0.31 0.45 0.04, -0.315 0.41 0.04"), 0.011),
    ),
    bear,
    clump([-0.06, 0.24, 0.03], 0.2, ACID, 4),
  );
  return closeUp(carton, [gleam([0.55, 0.6, -0.6], 0xffd0a0, 0.65, 0), gleam([-0.04, 0.32, -0.08], ACID, 0.006, 0.1)], {
    at: [0.1, 0.42, -1.35],
    aim: [0, 0.24, 0],
  });
}
