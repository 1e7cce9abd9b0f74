import {
  add,
  box,
  clamp,
  clouds,
  cracks,
  type Material,
  mix,
  noise,
  paint,
  place,
  rgb,
  type Scene,
  scale,
  smooth,
  stripe,
} from "../../../engine";
import { ICE, SNOW, SODIUM } from "../palette";
import { car } from "../props/car";
import { deck, garageHall } from "../props/garage";

/** A starred sheet of ice beside a parked wheel, with a lamp caught in it. */
export function frozenPuddle(): Scene {
  const dry = deck(-0.3, (x) => Math.abs(x + 1.2) < 0.06);
  const floor: Material = (p, n) => {
    const [x, , z] = p;
    const edge = Math.hypot(x / 0.95, z / 0.72) + (clouds(x * 1.8, z * 1.8) - 0.5) * 0.9;
    if (edge > 1)
      return { color: mix(scale(dry(p, n).color, 0.4), SNOW, smooth(1.1, 1, edge) * clouds(x * 30, z * 30)) };
    const [r, angle] = [Math.hypot(x + 0.2, z + 0.05), Math.atan2(z + 0.05, x + 0.2) + stripe(x + z * 0.6, 0.3) * 0.5];
    const spoke =
      smooth(0.013 - r * 0.011, 0, stripe(angle + 0.25 * Math.sin(angle * 3), Math.PI / 4.5) * r) * smooth(1, 0.5, r);
    const crush = smooth(0.07, 0, cracks(x * 8, z * 8)) * smooth(0.45, 0.05, r) + smooth(0.16, 0, r) * 0.5;
    const white = clamp(spoke + crush + smooth(0.8, 1, edge) * clouds(x * 22, z * 22) * 1.4);
    const sheen = 0.8 * smooth(0.5, 0.9, noise((x - z * 0.8) * 5, 3));
    const lamp = smooth(0.3, 0, Math.hypot(x - 0.45 + (noise(x * 4, z * 30) - 0.5) * 0.14, (z - 0.15) * 0.4)) ** 3;
    return {
      color: rgb(0x0c1722),
      glow: add(
        mix(rgb(0x3d86b8, 0.12 + 0.3 * smooth(-0.6, 0.7, z) + sheen), rgb(ICE, 1.1), white),
        rgb(SODIUM),
        lamp * 3,
      ),
      gloss: 0.9,
    };
  };
  return garageHall(0.1, {
    camera: { at: [-0.2, 1.2, -2.9], aim: [0.08, 0.12, 0.1], fov: 27, roll: -3 },
    lights: [
      { at: [1.3, 2.2, -0.1], aim: [1.1, 0, 1], cone: 30, color: rgb(SODIUM, 9), size: 0.1, haze: 0.005 },
      { at: [-2, 2, 1.5], color: rgb(ICE, 7), size: 0.2 },
    ],
    parts: [paint(floor, box([0, 0, 0], [12, 0.01, 10])), place({ at: [2.3, 0, 1.7], yaw: 8 }, car(0x6f6f68))],
  });
}
