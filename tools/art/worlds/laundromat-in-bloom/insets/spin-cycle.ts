import {
  add,
  chain,
  clouds,
  glowing,
  type Material,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  times,
  type Vec,
} from "../../../engine";
import { ACID, MAGENTA, MINT } from "../palette";
import { gleam } from "../props/fungus";
import { swirl, washer } from "../props/machines";
import { room } from "../props/stage";

/** A washer door from close by, flinging off a spiral of spores. */
export function spinCycle(): Scene {
  const next = random(8);
  const vortex: Material = ([x, y]) => {
    const r = Math.hypot(x, y),
      arm = Math.sin(Math.atan2(y, x) * 2 + Math.sqrt(r) * 30 + clouds(x * 18, y * 18) * 2);
    const arms = rgb(arm > 0 ? ACID : MAGENTA, Math.abs(arm) ** 4 * 1.1);
    return { color: rgb(0x06100e), glow: add(arms, rgb(0xffffff, 2), smooth(0.04, 0, r)), gloss: 0.5 };
  };
  const flung = times(26, (i) => {
    const [start, r] = [next(0, 6.28), next(0.28, 0.46)];
    const arc = times(5, (k): Vec => [Math.cos(start - k * 0.09) * r, 0.46 + Math.sin(start - k * 0.09) * r, -0.08]);
    return paint(glowing(rgb(i % 3 ? ACID : MAGENTA, 2)), ...chain(arc, 0.005, 0.001));
  });
  return room(0.3, {
    camera: { at: [0.42, 0.55, -1.35], aim: [0, 0.47, 0], fov: 28, roll: -9 },
    lights: [gleam([0, 0.46, -0.3], ACID, 0.02)],
    parts: [
      washer({ glass: vortex }),
      flung,
      [-0.72, 0.72].map((x) => place({ at: [x, 0, 0.04] }, washer({ glass: swirl(MINT, 0.06), hex: 0x4f8f7a }))),
    ],
  });
}
