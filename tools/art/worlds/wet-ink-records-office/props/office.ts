import {
  brass,
  cloth,
  clouds,
  hash,
  type Material,
  type Parts,
  place,
  polar,
  rgb,
  smooth,
  stripe,
  stuff,
  times,
} from "../../../recipe";
import { PAPER, TOBACCO } from "../palette";
import { ink, japanned, manila } from "./paper";

/** A wall of drawers, each `width` across, with a label and a pull. `along` is the axis that the wall runs on. */
export const drawers =
  (width: number, along: 0 | 2): Material =>
  (p) => {
    const [u, v] = [p[along] / width, p[1] / width / 0.72];
    const [across, up] = [stripe(u, 1), v - Math.round(v)];
    const age = hash(Math.round(u), Math.round(v));
    if (across < 0.17 && Math.abs(up - 0.14) < 0.1) return { color: rgb(PAPER, 0.25 + 0.35 * age) };
    const isPull = across < 0.13 && Math.abs(up + 0.16) < 0.04;
    const panel = isPull ? 0.15 : 0.1 + smooth(0.49, 0.45, Math.max(across, Math.abs(up)));
    return { color: rgb(TOBACCO, panel * (0.4 + 0.4 * age + 0.7 * clouds(u * 2, v * 9))) };
  };

/** A rubber stamp, 1.5 tall, with its wet face on the ground. */
export const rubberStamp = (): Parts => [
  ink.box("0 0.05", "1.26 0.14 0.76"),
  manila.box("0 0.25", "1.3 0.3 0.8", 0.04),
  brass.lathe("0.2 0.4, 0.17 0.52"),
  cloth(0xa87c48).lathe("0.15 0.5, 0.11 0.7, 0.14 0.9, 0.26 1.05"),
  cloth(0xa87c48).ball("0 1.22", "0.35 0.29 0.35"),
];

/** A notary's seal with two ribbons, 1 across, about the origin. */
export const rosette = (): Parts => [
  [-1, 1].map((side) =>
    place({ roll: side * 18 }, ink.slab("-0.15 0, 0.15 0, 0.15 -0.95, 0 -0.8, -0.15 -0.95", 0.02, 0, 0.03)),
  ),
  cloth(0xf0d08c).slab(
    times(32, (i) => polar("0 0", i % 2 ? 0.5 : 0.41, i * 11.25)).map(([x, y]) => [x, y] as const),
    0.04,
  ),
  ink.disc("0 0 -0.04", 0.3, 0.03, 0.22),
  ink.disc("0 0 -0.04", 0.12, 0.03),
];

/** An ink bottle, 1.1 tall, with no stopper. */
export const bottle = (): Parts => [
  ink.lathe("0.44 0, 0.48 0.06, 0.48 0.6, 0.38 0.76, 0.2 0.84, 0.2 1"),
  stuff(() => ({ color: rgb(PAPER, 0.8) })).lathe("0.49 0.18, 0.49 0.5"),
  japanned.lathe("0.25 0.96, 0.25 1.1"),
];

/** Someone in a hat and an overcoat, 1.8 tall, who faces +X with a bowed head. */
export function applicant(hex: number): Parts {
  const coat = cloth(hex);
  return [
    coat.blob([
      ["0 0.6, 0.02 1.25", 0.23, 0.19],
      ["0.04 1.25 -0.18, 0.1 0.98 -0.24, 0.32 1.02 -0.14", 0.07],
    ]),
    japanned.rod("-0.07 0.5, -0.09 0.05, 0.06 0.04", 0.07, 0.05),
    japanned.rod("0.08 0.5 0.1, 0.1 0.05 0.1, 0.24 0.04 0.1", 0.07, 0.05),
    japanned.ball("0.11 1.54", 0.125),
    place({ at: [0.12, 1.6, 0], roll: -14 }, coat.lathe("0.23 0, 0.23 0.025, 0.13 0.04, 0.11 0.19")),
  ];
}
