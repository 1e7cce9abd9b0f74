import {
  ball,
  box,
  clamp,
  glowing,
  hash,
  limb,
  type Material,
  type Parts,
  paint,
  rgb,
  type Shape,
  stripe,
} from "../../../engine";
import { BEAM, LAMP, PORT } from "../palette";
import { rusted, wetIron } from "./surfaces";

const HULL: Shape = {
  min: [-6.2, 0, -2.4],
  max: [6.2, 7, 40],
  distance(x, y, z) {
    const aft = z + y * 0.32,
      beam = (3.9 + y * 0.3) * (1 - Math.exp(-Math.max(aft, 0) / 3.4));
    return Math.max((Math.abs(x) - beam) * 0.45, -aft * 0.9, y - 6.8 + clamp(z * 0.12, -1, 1), z - 40);
  },
};

const plating: Material = (p, n) => {
  const [x, y] = p,
    porthole = Math.abs(x) > 2.9 && Math.hypot(stripe(Math.abs(x), 0.8), y - 4.4) < 0.15;
  if (porthole) return { color: [0, 0, 0], glow: rgb(LAMP, 4) };
  return rusted(y < 1 ? 0x7a2418 : y > 5.2 ? 0xaab09c : 0x141c1b, 1.2)(p, n);
};

const cabins: Material = (p, n) => {
  const [x, y, z] = p,
    along = x + z,
    isWindow = stripe(y - 7.9, 1.9) < 0.3 && stripe(along, 0.95) < 0.33;
  if (!isWindow) return rusted(0x9aa290, 1.2)(p, n);
  return { color: [0, 0, 0], glow: rgb(LAMP, 3.4 * hash(Math.round(along / 0.95), Math.round(y)) ** 2) };
};

/** A ship 17 m tall, with its stem on the origin and its bow toward -Z. */
export const ferry = (): Parts => [
  paint(plating, HULL),
  paint(cabins, box([0, 7.2, 20], [10, 3, 30]), box([0, 9.7, 20], [12.4, 1.6, 28])),
  paint(
    wetIron,
    box([0, 8.8, 19.6], [11, 0.2, 30]),
    box([0, 10.6, 19.6], [13, 0.2, 28]),
    limb([0, 10, 7], [0, 15, 7], 0.14, 0.07),
    limb([-1.6, 13, 7], [1.6, 13, 7], 0.07),
  ),
  paint(rusted(0x8a2a1a, 1), box([0, 12.4, 13], [3.4, 4.4, 4], 0.9)),
  paint(glowing(rgb(BEAM, 30)), ball([0, 13.6, 6.8], 0.25)),
  paint(glowing(rgb(PORT, 22)), ball([6.4, 9.8, 5.8], 0.3)),
  paint(glowing(rgb(0x40ff9a, 14)), ball([-6.4, 9.8, 5.8], 0.3)),
];
