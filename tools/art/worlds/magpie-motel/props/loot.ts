import {
  add,
  box,
  chain,
  cutout,
  disc,
  glowing,
  length,
  limb,
  type Material,
  mix,
  outline,
  type Parts,
  type Point,
  paint,
  place,
  rgb,
  type Spot,
  spot,
  sub,
  times,
  type Vec,
} from "../../../engine";
import { NEON } from "../palette";
import { chrome, faded, gold } from "./materials";

/** A four-pointed sparkle, square to a camera that looks along +Z. */
export const glint = (at: Spot, size: number): Parts =>
  place(
    { at: spot(at), size, roll: 12 },
    paint(
      glowing(rgb(0xffe6a8, 6)),
      cutout("0 1, 0.08 0.08, 0.7 0, 0.08 -0.08, 0 -1, -0.08 -0.08, -0.7 0, -0.08 0.08", 0.02),
    ),
  );

/** These are each about 1 m across, in the XY plane. */
export const coin = (): Parts => paint(gold, disc([0, 0, 0], 0.45, 0.07), disc([0, 0, 0], 0.5, 0.12, 0.4));

export const ring = (): Parts => [
  paint(gold, disc([0, 0, 0], 0.45, 0.16, 0.33)),
  place({ at: [0, -0.58, 0], roll: 45 }, paint(glowing(rgb(NEON, 1.6)), box([0, 0, 0], [0.28, 0.28, 0.2], 0.04))),
];

/** It hangs from the origin. */
export const doorKey = (): Parts =>
  paint(
    gold,
    disc([0, -0.18, 0], 0.2, 0.06, 0.1),
    limb([0, -0.38, 0], [0, -1, 0], 0.045),
    box([0.1, -0.93, 0], [0.2, 0.08, 0.05], 0.015),
    box([0.08, -0.78, 0], [0.16, 0.08, 0.05], 0.015),
  );

export function crownCap(hex: number): Parts {
  const star = outline(
    times(
      10,
      (i): Point => [Math.sin(i * 0.6283) * (i % 2 ? 0.11 : 0.27), Math.cos(i * 0.6283) * (i % 2 ? 0.11 : 0.27)],
    ),
  );
  const enamel = faded(hex, 7, 0.5);
  const face: Material = (p, n) =>
    star(p[0], p[1]) < 0 || Math.abs(Math.hypot(p[0], p[1]) - 0.33) < 0.014 ? { color: rgb(0xfff0d0) } : enamel(p, n);
  return [
    paint(face, disc([0, 0, 0], 0.41, 0.16)),
    paint(chrome, disc([0, 0, 0.09], 0.46, 0.04)),
    times(21, (i) =>
      place({ roll: (i * 360) / 21 }, paint(chrome, limb([0.39, 0, -0.03], [0.475, 0, 0.09], 0.022, 0.036))),
    ),
  ];
}

/** Oval links, each `pitch` long, that hang from one point to another in a curve `sag` deep. */
export function links(from: Vec, to: Vec, sag: number, pitch: number): Parts {
  const count = Math.round(length(sub(to, from)) / pitch);
  const point = (t: number): Vec => add(mix(from, to, t), [0, -4 * sag * t * (1 - t), 0]);
  return times(count, (i) => {
    const [a, b] = [point(i / count), point((i + 1) / count)];
    return i % 2
      ? paint(gold, limb(a, b, pitch * 0.15))
      : paint(gold, disc(mix(a, b, 0.5), pitch * 0.68, pitch * 0.25, pitch * 0.4));
  });
}

/** A suitcase 0.6 m wide and 0.4 m tall, that stands on the origin. */
export function suitcase(hex: number): Parts {
  const hide = faded(hex);
  const labelled: Material = (p, n) => {
    const [x, y] = p;
    if (Math.hypot(x + 0.06, y - 0.26) < 0.06)
      return { color: rgb(Math.hypot(x + 0.06, y - 0.26) < 0.04 ? NEON : 0xf4e8cc) };
    return Math.abs(x - 0.06 + y * 0.1) < 0.06 && Math.abs(y - 0.11 - x * 0.2) < 0.036
      ? { color: rgb(0xf0d890) }
      : hide(p, n);
  };
  const leather = faded(0x4a2412);
  return [
    paint(labelled, box([0, 0.2, 0], [0.6, 0.4, 0.18], 0.04)),
    paint(leather, ...chain("-0.09 0.39 0, -0.07 0.47 0, 0.07 0.47 0, 0.09 0.39 0", 0.016)),
    [-0.19, 0.19].map((x) => [
      paint(leather, box([x, 0.2, 0], [0.045, 0.412, 0.192], 0.02)),
      paint(gold, box([x, 0.3, -0.095], [0.06, 0.05, 0.02], 0.009)),
    ]),
  ];
}
