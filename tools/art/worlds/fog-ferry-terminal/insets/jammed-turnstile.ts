import { limb, matte, paint, place, random, rgb, roughen, type Scene, times } from "../../../engine";
import { FOG, PORT } from "../palette";
import { pendantLamp } from "../props/harbour";
import { indoors } from "../props/stages";
import { turnstile } from "../props/terminal";

/** Two turnstiles show red, and the nearer has weed on its arm. */
export function jammedTurnstile(): Scene {
  const lamp = pendantLamp([0.5, 2.3, -0.7], 4.5, 0.008),
    next = random(3);
  const weed = times(9, (i) =>
    roughen(
      limb([0.42 + i * 0.04, 0.86, -0.1], [0.42 + i * 0.04, next(0.4, 0.72), -0.11], 0.022, 0.005),
      0.025,
      [30, 14, 30],
    ),
  );
  return indoors({
    camera: { at: [0.9, 1.05, -3.1], aim: [0.1, 0.66, 0], fov: 25, roll: 3, blur: 0.005 },
    lights: [
      lamp.light,
      { at: [-0.35, 0.82, -0.55], color: rgb(PORT, 0.04), size: 0.04, haze: 0.15 },
      { at: [-2, 2.4, 2.5], color: rgb(FOG, 12), size: 0.3 },
    ],
    parts: [
      place({ at: [-0.4, 0, 0], yaw: -4 }, turnstile(), paint(matte(rgb(0x4c7a2a), 0.5), ...weed)),
      [-1.5, 0.7].map((x) => place({ at: [x, 0, 0.05], yaw: -4 }, turnstile())),
    ],
  });
}
