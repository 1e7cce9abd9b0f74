import {
  ball,
  box,
  carve,
  disc,
  glowing,
  type Material,
  paint,
  place,
  rgb,
  type Scene,
  smooth,
  type Vec,
} from "../../../engine";
import { BONE, LAMPLIGHT, VIOLET } from "../palette";
import { paving } from "../props/materials";
import { plaza } from "../props/plaza";
import { rings, sweep } from "../props/strokes";

const china: Material = ([, y]) => ({
  color: Math.abs(y - 0.62) < 0.05 || Math.abs(y - 0.5) < 0.012 ? rgb(0x6a3cd0) : BONE,
  gloss: 0.5,
});

const tea: Material = ([x, , z]) => ({
  color: rgb(0x5a2410),
  glow: rgb(0xff9f6a, 0.03 + 0.9 * rings(Math.hypot(x, z), 0.15, 0.026)),
});

/** A teacup rattles on its saucer, and rings spread in the tea. */
export function minorTremor(): Scene {
  const bowl = carve(
    carve(ball([0, 0.8, 0], [0.66, 0.76, 0.66]), ball([0, 0.8, 0], [0.61, 0.7, 0.61])),
    box([0, 1.3, 0], [2, 1, 2]),
  );
  const ripples = (x: number, z: number): Vec =>
    rgb(VIOLET, 1.2 * rings(Math.hypot(x, z), 0.45, 0.03) * smooth(2.8, 0.8, Math.hypot(x, z)));
  const shake = [1.1, 1.27, 1.44].map((radius, i) =>
    sweep(rgb(0xe2d0ff, 1.8 - i * 0.5), radius, 20 - i * 3, -12 + i * 3, 0.024),
  );
  return plaza({
    accent: VIOLET,
    camera: { at: [0, 2.4, -4], aim: [0, 0.62, 0], fov: 25 },
    floor: paving(1.4, ripples),
    lights: [{ at: [-1.6, 1, -1.2], color: rgb(LAMPLIGHT, 1.6), size: 0.2 }],
    parts: [
      paint(china, carve(ball([0, 0.16, 0], [1, 0.16, 1]), ball([0, 0.3, 0], [1.15, 0.24, 1.15]))),
      place(
        { at: [0, 0.06, 0], roll: 7 },
        paint(china, bowl, disc([0.74, 0.48, 0], 0.23, 0.09, 0.15)),
        paint(tea, ball([0, 0.72, 0], [0.61, 0.01, 0.61])),
        paint(
          glowing(rgb(0xff9f6a, 0.9)),
          ball([0, 0.95, 0], [0.035, 0.06, 0.035]),
          ball([-0.6, 1, 0], 0.035),
          ball([-0.76, 0.95, 0], 0.025),
        ),
      ),
      [0, 180].map((yaw) => place({ at: [0.05, 0.6, 0], yaw }, shake)),
    ],
  });
}
