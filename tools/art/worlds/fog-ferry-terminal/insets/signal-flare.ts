import {
  add,
  ball,
  box,
  chain,
  clouds,
  glowing,
  limb,
  type Material,
  paint,
  place,
  random,
  rgb,
  roughen,
  type Scene,
  smooth,
  times,
  type Vec,
} from "../../../engine";
import { PORT } from "../palette";
import { bollard } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stages";
import { sea, wetIron } from "../props/surfaces";

/** A red flare hangs over the water at the top of its smoke. */
export function signalFlare(): Scene {
  const star: Vec = [1.5, 2.3, 0],
    next = random(8);
  const smoke: Material = ([x, y]) => ({
    color: rgb(0xb0b0a0, 0.5),
    glow: rgb(0xffa888, 0.1 + 1.1 * smooth(-2, 2, x) * clouds(x * 5, y * 5)),
  });
  const trail = times(15, (i): Vec => [-2.7 + i * 0.29, 0.75 + 1.68 * Math.sin(i * 0.135), 0.3]);
  const sparks = times(34, () => {
    const angle = next(0, 6.28),
      way: Vec = [Math.cos(angle), Math.sin(angle), 0],
      start = next(0.1, 0.5);
    return limb(
      add(star, way, start),
      add(add(star, way, start + next(0.15, 0.55)), [0, -start * 0.2, 0]),
      0.014,
      0.004,
    );
  });
  return outdoors({
    camera: { at: [0, 1, -9], aim: [0, 1.65, 0], fov: 27 },
    fog: { depth: 26, color: fogBanks(0.7) },
    lights: [{ at: star, color: rgb(PORT, 6), size: 0.15, haze: 0.009 }],
    parts: [
      sea(0),
      paint(smoke, ...chain(trail, 0.025, 0.12).map((puff) => roughen(puff, 0.13, [7, 7, 7]))),
      paint(glowing(rgb(0xffb090, 40)), ball(star, 0.16)),
      paint(glowing(rgb(0xff6a40, 8)), ...sparks),
      paint(
        wetIron,
        box([-4.2, 0.35, 0.5], [3.6, 0.14, 1.4]),
        ...[-2.6, -3.4].map((x) => box([x, 0, 0], [0.14, 0.8, 0.14])),
      ),
      place({ at: [-2.85, 0.42, 0.2], size: 0.6 }, bollard()),
    ],
  });
}
