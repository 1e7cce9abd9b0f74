import {
  ball,
  box,
  chain,
  hash,
  limb,
  type Material,
  matte,
  type Parts,
  paint,
  place,
  ramp,
  rgb,
  scale,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { drum, slack } from "../../../props/forms";
import { AMBER, LANTERN, YOLK } from "../palette";
import { candled, EGG, shell } from "./egg";
import { lacquer, planks, used } from "./materials";

/** A ribbed paper globe one unit across, about the origin. */
export function lantern(hex: number, gain = 1): Parts {
  const tones = [rgb(hex, 0.25), rgb(hex, 0.9), rgb(hex === LANTERN ? AMBER : YOLK, 1.5)];
  const paper: Material = ([x, y, z], n) => {
    const rib = 0.55 + 0.45 * smooth(0, 0.07, stripe(Math.atan2(z, x), Math.PI / 7));
    return { color: [0, 0, 0], glow: scale(ramp(tones, Math.abs(n[2]) ** 3 * (1 - Math.abs(y) * 1.6)), rib * gain) };
  };
  return [
    paint(paper, ball([0, 0, 0], [0.5, 0.42, 0.5])),
    paint(lacquer, drum(0.19, -0.45, 0.46), limb([0, 0.4, 0], [0, 0.75, 0], 0.015)),
    paint(matte(rgb(0xb02418)), limb([0, -0.45, 0], [0, -0.85, 0], 0.02, 0.055)),
  ];
}

/** With `hatching`, every other one is an egg. */
export function lanternString(from: Vec, to: Vec, count: number, size: number, hatching = false): Parts {
  const points = slack(from, to, size * 1.3, count + 2);
  return [
    paint(lacquer, ...chain(points, size * 0.02)),
    points
      .slice(1, -1)
      .map(([x, y, z], i) =>
        hatching && i % 2 === 0
          ? place({ at: [x, y - size * 1.6, z], size: size * 1.6 }, paint(candled(), EGG))
          : place({ at: [x, y - size * 0.75, z], size }, lantern(hash(i, count) < 0.68 ? LANTERN : AMBER)),
      ),
  ];
}

/** A counter 2 m wide that faces -Z, with tiers of eggs under a striped awning. */
export function stall(hex: number): Parts {
  const canvas: Material = ([x]) => {
    const dye = stripe(x, 0.44) < 0.11 ? hex : 0xd8c49a;
    return { color: rgb(dye, 0.7), glow: rgb(dye, 0.05) };
  };
  const eggs = times(30, (i) => {
    const row = Math.floor(i / 10);
    return place(
      { at: [-0.85 + (i % 10) * 0.19, 0.9 + row * 0.17, -0.36 + row * 0.24], size: 0.2, roll: hash(i, hex) * 20 - 10 },
      paint(hash(i, hex, 3) < 0.4 ? candled(0.9, false) : shell(), EGG),
    );
  });
  return [
    paint(
      planks,
      box([0, 0.87, 0], [2.1, 0.07, 1]),
      box([0, 0.98, 0.15], [2, 0.17, 0.7]),
      box([0, 1.15, 0.3], [2, 0.17, 0.5]),
    ),
    paint(used(0x2c1c14, 4), box([0, 0.42, 0], [2, 0.84, 0.85]), box([0, 1.2, 0.7], [2.1, 2.4, 0.05])),
    paint(used(hex, 5), box([0, 0.58, -0.44], [1.5, 0.44, 0.02])),
    paint(lacquer, ...[-1.02, 1.02].map((x) => limb([x, 0, -0.5], [x, 2.15, -0.5], 0.03))),
    place({ at: [0, 2.32, -0.05], pitch: -22 }, paint(canvas, box([0, 0, 0], [2.42, 0.02, 1.5]))),
    paint(canvas, ...times(11, (i) => ball([-1.1 + i * 0.22, 2.02, -0.74], [0.11, 0.12, 0.02]))),
    eggs,
    [-1.05, 1.05].map((x) => place({ at: [x, 1.66, -0.72], size: 0.34 }, lantern(LANTERN))),
  ];
}
