import { ball, clouds, type Material, paint, place, random, rgb, type Scene, smooth, times } from "../../../engine";
import { MAGENTA, MINT } from "../palette";
import { gleam } from "../props/fungus";
import { swirl, washer } from "../props/machines";
import { room } from "../props/stage";

/** Glowing suds pour out of an open machine. */
export function overflowingWasher(): Scene {
  const next = random(6);
  const suds: Material = ([x, y, z]) => ({
    color: rgb(0xf0e4ee),
    glow: rgb(MAGENTA, 0.05 + 0.5 * smooth(0.45, 0.7, clouds(x * 5, y * 5, z * 5))),
    gloss: 0.4,
  });
  const fall = times(150, () => {
    const t = next();
    return ball([next(-0.14, 0.14) * (1 + t * 0.5), 0.4 - t * t * 0.38, 0.04 - t * 0.3], next(0.02, 0.06));
  });
  const flood = times(260, () => {
    const [angle, r] = [next(0, 6.28), next() ** 0.7];
    return ball(
      [Math.cos(angle) * r * 0.85 + 0.1, (1 - r) * 0.1, Math.sin(angle) * r * 0.36 - 0.36],
      next(0.025, 0.085) * (1.15 - r * 0.6),
    );
  });
  return room(0.4, {
    camera: { at: [0.85, 0.75, -2.3], aim: [0, 0.46, -0.1], fov: 28, roll: 3 },
    lights: [
      gleam([0.2, 1.2, -1.2], MINT, 0.9, 0),
      gleam([0, 0.54, 0.12], MAGENTA, 0.07, 0.1),
      gleam([0.4, 0.45, -0.6], MAGENTA, 0.06),
    ],
    parts: [
      washer({ mold: 0.2 }),
      [-0.74, 0.74].map((x) => place({ at: [x, 0, 0.06] }, washer({ glass: swirl(MINT, 0.1), hex: 0x4f8f7a }))),
      paint(suds, ...fall, ...flood),
    ],
  });
}
