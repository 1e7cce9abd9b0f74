import { box, disc, type Material, paint, place, random, rgb, route, type Scene, smooth, times } from "../../../engine";
import { lathe } from "../../../props/forms";
import { iron } from "../../../props/materials";
import { candled, EGG } from "../props/egg";
import { used } from "../props/materials";
import { lamp, onCounter } from "../props/stage";

export function crushedIce(): Scene {
  const next = random(8);
  const ice: Material = ([x, y, z]) => ({
    color: rgb(0xbfeaf4, 0.7),
    glow: rgb(0x7fd8f0, 0.06 + 0.5 * smooth(0.62, 0.8, Math.hypot(x, y, z))),
    gloss: 0.5,
  });
  const cubes = times(54, () => {
    const [angle, radius] = [next(0, 6.3), next(0.08, 0.25)];
    return place(
      {
        at: [Math.cos(angle) * radius, 0.27 - radius * 0.35 + next(-0.015, 0.015), Math.sin(angle) * radius],
        size: next(0.04, 0.07),
        yaw: next(0, 90),
        roll: next(0, 90),
      },
      paint(ice, box([0, 0, 0], [1, 1, 1], 0.1)),
    );
  });
  return onCounter(
    [
      paint(used(0x6c8088, 16, 0.35), lathe("0.1 0, 0.22 0, 0.27 0.15, 0.285 0.155, 0.26 0.16, 0.1 0.15", 0.005)),
      paint(iron, disc([0, 0.08, -0.26], 0.045, 0.01, 0.034)),
      cubes,
      place({ at: [0.01, 0.18, 0], size: 0.26, roll: -12 }, paint(candled(0.4), EGG)),
      route("0.36 0.03 -0.1, -0.35 0.03 -0.16, 0.44 0.025 0").map((at, i) =>
        place({ at, size: 0.055, yaw: i * 35 + 20 }, paint(ice, box([0, 0, 0], [1, 1, 1], 0.1))),
      ),
    ],
    [lamp([0.45, 0.6, -0.55], 0xbfe9ff, 0.5)],
  );
}
