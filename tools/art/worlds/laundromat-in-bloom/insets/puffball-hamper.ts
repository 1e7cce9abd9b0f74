import {
  ball,
  glowing,
  type Material,
  noise,
  paint,
  place,
  random,
  rgb,
  route,
  type Scene,
  smooth,
  times,
} from "../../../engine";
import { ACID } from "../palette";
import { gleam } from "../props/fungus";
import { basket } from "../props/machines";
import { closeUp } from "../props/stage";

/** A basket heaped with puffballs, one of them going off. */
export function puffballHamper(): Scene {
  const skin: Material = ([x, y, z]) => {
    const wart = smooth(0.6, 0.75, noise(x * 90, y * 90, z * 90));
    return { color: rgb(0xe8dcb8), glow: rgb(ACID, 0.03 + wart * 0.45) };
  };
  const heap = route(
    "-0.19 0.32 -0.08, -0.03 0.33 -0.12, 0.17 0.33 -0.08, -0.11 0.38 0.08, 0.07 0.42 0.03, 0.43 0.06 -0.15, -0.42 0.05 -0.1",
  );
  const next = random(3);
  const puff = times(420, () => {
    const rise = next() ** 0.8;
    return ball(
      [
        0.07 + rise * 0.16 + (next() - next()) * rise * 0.3,
        0.52 + rise * 0.17 + (next() - next()) * rise * 0.1,
        next(-0.05, 0.1),
      ],
      next(0.001, 0.0045),
    );
  });
  return closeUp(
    [
      place({ yaw: -16 }, basket(0xd8506a)),
      paint(skin, ...heap.map((at, i) => ball(at, [0.085, 0.07, 0.095, 0.09, 0.11, 0.06, 0.05][i]))),
      paint(glowing(rgb(ACID, 3)), ball([0.075, 0.515, -0.005], [0.035, 0.016, 0.035]), ...puff),
    ],
    [gleam([0.14, 0.6, 0], ACID, 0.03, 0.4), { at: [0.6, 0.5, -0.7], color: rgb(0xffe0e8, 0.45), size: 0.1 }],
    { at: [0.1, 0.55, -1.75], aim: [0.02, 0.35, 0] },
  );
}
