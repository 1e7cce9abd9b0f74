import {
  add,
  box,
  clamp,
  clouds,
  hash,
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
    const [r, angle] = [Math.hypot(x + 0.2, z + 0.05), Math.atan2(z + 0.05, x + 0.2) + noise(x * 7, z * 7) * 0.16];
    const spoke = smooth(0.012, 0, stripe(angle, Math.PI / 5.5) * r);
    const ring =
      smooth(0.011, 0, stripe(r + hash(Math.floor((angle * 5.5) / Math.PI)) * 0.16, 0.17)) * smooth(0.55, 0.3, r);
    const white = clamp(spoke + ring + smooth(0.8, 1, edge) * clouds(x * 22, z * 22) * 1.4);
    const lamp = smooth(0.3, 0, Math.hypot(x - 0.42, (z - 0.1) * 0.6)) ** 3;
    return {
      color: rgb(0x0c1722),
      glow: add(mix(rgb(0x3d86b8, 0.2 + 0.3 * smooth(-0.6, 0.7, z)), rgb(ICE, 1.1), white), rgb(SODIUM), lamp * 3),
      gloss: 0.9,
    };
  };
  return garageHall(0.1, {
    camera: { at: [-0.2, 1.35, -2.5], aim: [0, 0.06, 0.1], fov: 27, roll: -3 },
    lights: [
      { at: [1.3, 2.2, -0.1], aim: [1.1, 0, 1], cone: 30, color: rgb(SODIUM, 9), size: 0.1, haze: 0.005 },
      { at: [-2, 2, 1.5], color: rgb(ICE, 7), size: 0.2 },
    ],
    parts: [paint(floor, box([0, 0, 0], [12, 0.01, 10])), place({ at: [2.3, 0, 1.55], yaw: 8 }, car(0x6f6f68))],
  });
}
