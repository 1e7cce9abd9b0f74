import {
  add,
  ball,
  box,
  glowing,
  type Light,
  limb,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  radians,
  rgb,
  roughen,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { lathe } from "../../../props/forms";
import { gunmetal } from "../../../recipe";
import { BEAM, LAMP, PORT } from "../palette";
import { brass, rusted, wetIron } from "./surfaces";

export interface Lit {
  parts: Parts;
  light: Light;
}

/** An enamel shade on a long flex, and the cone that it throws. */
export function pendantLamp([x, y, z]: Vec, power: number, haze = 0.02): Lit {
  return {
    parts: place(
      { at: [x, y, z] },
      paint(gunmetal, lathe("0 0.08, 0.32 0.06, 0.12 0.22, 0.05 0.34, 0 0.34"), limb([0, 0.3, 0], [0, 4, 0], 0.012)),
      paint(glowing(rgb(LAMP, 20)), ball([0, 0.06, 0], [0.14, 0.08, 0.14])),
    ),
    light: { at: [x, y - 0.08, z], aim: [x, y - 3, z], cone: 50, color: rgb(LAMP, power), size: 0.1, haze },
  };
}

/** A pier lamp 3 m tall, standing on the point given. */
export function lampPost([x, y, z]: Vec, power: number): Lit {
  return {
    parts: place(
      { at: [x, y, z] },
      paint(gunmetal, lathe("0 0, 0.13 0, 0.1 0.7, 0.05 0.8, 0.035 2.8, 0.1 2.86, 0 2.86")),
      paint(glowing(rgb(LAMP, 9)), ball([0, 3, 0], 0.17)),
    ),
    light: { at: [x, y + 3, z], color: rgb(LAMP, power), size: 0.16, haze: 0.03 },
  };
}

export function railing(from: Vec, to: Vec, posts: number, material: Material = wetIron): Parts {
  const raised = (point: Vec, height: number): Vec => add(point, [0, height, 0]);
  return paint(
    material,
    ...[0.55, 1].map((height) => limb(raised(from, height), raised(to, height), 0.025)),
    ...times(posts, (i) => mix(from, to, i / (posts - 1))).map((foot) => limb(foot, raised(foot, 1.05), 0.035)),
  );
}

export const bollard = (): Parts =>
  paint(rusted(0x262d2a, 9), lathe("0 0, 0.3 0, 0.3 0.05, 0.2 0.1, 0.17 0.42, 0.29 0.5, 0.29 0.58, 0.15 0.66, 0 0.67"));

/** It faces -Z. */
export const lifebelt = (): Parts =>
  paint((p, n) => rusted(Math.min(Math.abs(p[0]), Math.abs(p[1])) < 0.07 ? 0xe6e2cc : 0xf0481c, 9)(p, n), {
    ...box([0, 0, 0], [0.8, 0.8, 0.2], 0.01),
    distance: (x, y, z) => Math.hypot(Math.hypot(x, y) - 0.29, z) - 0.085,
  });

/** 12 m tall, with its lamp at 10.6 m. */
export function lighthouse(): Parts {
  const bands: Material = ([, y]) => ({ color: rgb(stripe(y, 4.4) < 1.1 ? 0x30201c : 0x8d9484) });
  return [
    paint(bands, lathe("0 0, 1.7 0, 1.05 9.4, 1.55 9.7, 1.55 10, 0 10")),
    paint(
      gunmetal,
      lathe("0 11.2, 1.15 11.2, 0.15 12.1, 0 12.8"),
      roughen(ball([0, -0.5, 0], [7, 1.8, 4]), 1.4, [1, 1, 1]),
    ),
    paint(glowing(rgb(BEAM, 40)), ball([0, 10.6, 0], 0.68)),
  ];
}

/** A channel buoy 3 m tall, with a bell in its cage and a red lamp on top. */
export function buoy(): Parts {
  const legs = times(4, (i) => radians(45 + i * 90)).map((angle) => {
    const [x, z] = [Math.cos(angle), Math.sin(angle)];
    return limb([x * 0.85, 0.4, z * 0.85], [x * 0.3, 2.2, z * 0.3], 0.05);
  });
  return [
    paint(
      rusted(0xd23a22, 4),
      lathe("0 -0.4, 1.05 -0.4, 1.15 0.3, 1 0.48, 0 0.55"),
      lathe("0 2.1, 0.42 2.1, 0.42 2.24, 0.14 2.3, 0.14 2.4, 0 2.4"),
      ...legs,
    ),
    paint(
      brass,
      lathe("0 1, 0.43 0.95, 0.3 1.2, 0.24 1.6, 0.12 1.74, 0.03 1.78, 0.03 2.1, 0 2.1"),
      ball([0.1, 0.9, 0], 0.08),
    ),
    paint(glowing(rgb(PORT, 14)), limb([0, 2.5, 0], [0, 2.6, 0], 0.11)),
  ];
}
