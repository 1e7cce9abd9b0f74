import {
  add,
  blend,
  carve,
  chain,
  clouds,
  cutout,
  hash,
  limb,
  type Parts,
  place,
  rgb,
  roughen,
  type Spot,
  smooth,
  spot,
  spots,
  times,
  type Vec,
} from "../../engine";
import { lathe } from "../../props/forms";
import { bone, brass, enamel, leather, neon, type Stuff, soot, steel, stuff, wood } from "../../recipe";
import { LAMPLIGHT } from "./wayside";

/** A lit pane, brightest at a height of `middle`. */
export const pane = (hex: number, middle: number, gain = 1): Stuff =>
  stuff(([x, y, z]) => ({
    color: [0, 0, 0],
    glow: rgb(hex, gain * (0.25 + 1.1 * smooth(1.1, 0, Math.abs(y - middle))) * (0.5 + clouds((x + z) * 2, y * 2))),
  }));

/** A table whose top is `height` up. */
export const table = (width: number, depth: number, height: number): Parts => [
  wood.box([[0, height - 0.03, 0]], [width, 0.06, depth]),
  wood.box([[0, height - 0.11, 0]], [width - 0.12, 0.12, depth - 0.1]),
  [-1, 1].map((x) =>
    [-1, 1].map((z) =>
      wood.rod(
        [height - 0.1, 0].map((y): Vec => [x * (width / 2 - 0.09), y, z * (depth / 2 - 0.08)]),
        0.04,
        0.025,
      ),
    ),
  ),
];

/** Somebody 1.75 m tall in a long coat. Each of the `arms` is the path of an elbow and a hand. */
export const somebody = (coat: Stuff, ...arms: string[]): Parts => [
  coat.shape(
    roughen(
      blend(
        0.08,
        cutout("-0.22 0.5, -0.1 1.05, -0.15 1.38, 0.15 1.38, 0.1 1.05, 0.22 0.5", 0.1, 0.06),
        ...arms.flatMap((arm, i) => chain([[i ? 0.19 : -0.19, 1.38, 0], ...spots(arm)], 0.062, 0.036)),
      ),
      0.035,
      [14, 4, 14],
    ),
  ),
  soot.ball("0 1.63", "0.09 0.115 0.1"),
  soot.rod("0 1.4, 0 1.6", 0.045),
  soot.rod("-0.09 0.55, -0.1 0.04, -0.14 0.03 -0.12", 0.06, 0.035),
  soot.rod("0.09 0.55, 0.11 0.04, 0.17 0.03 -0.1", 0.06, 0.035),
];

/** A lamp under a cloth shade, whose bulb is `height` up. */
export const shadedLamp = (at: Spot, height: number): Parts =>
  place(
    { at: spot(at) },
    brass.lathe(`0.1 0, 0.09 0.03, 0.025 0.06, 0.045 0.16, 0.015 0.24, 0.015 ${height - 0.14}`),
    place(
      { at: [0, height, 0] },
      stuff(([x, y, z]) => ({
        color: [0, 0, 0],
        glow: rgb(0xffb060, (1.1 - y * 5) * (0.9 + 0.2 * Math.sin(Math.atan2(z, x) * 24))),
      })).shape(carve(lathe("0 -0.1, 0.21 -0.1, 0.11 0.14, 0 0.14"), limb([0, -0.14, 0], [0, 0.2, 0], 0.19, 0.085))),
    ),
  );

/** A street lamp whose bulb is 0.6 m toward +X from its foot, and 3 m up. */
export const streetLight = (at: Spot): Parts =>
  place(
    { at: spot(at) },
    soot.curve("0 0, 0 2.6, 0 3.35, 0.6 3.35, 0.6 3.15", 0.05, 0.025),
    soot.lathe("0.22 3.06, 0.05 3.2", "0.6 0"),
    neon(LAMPLIGHT, 9).ball("0.6 3.04", "0.1 0.05 0.1"),
  );

/** Wheels on both sides of a vehicle `width` wide. */
export const wheels = (path: string, radius: number, width: number): Parts => [
  soot.disc(path, radius, width),
  steel.disc(path, radius * 0.5, width + 0.03),
];

/** Small things that people have owned, each about 1 m tall, to fill a shelf with. */
export function oddment(i: number): Parts {
  const tint = enamel([0xd84030, 0x3088c8, 0xe8c040, 0x48a068, 0xe8e0d0][i % 5]);
  return [
    (): Parts => tint.lathe("0.2 0, 0.34 0.35, 0.1 0.75, 0.2 1"),
    (): Parts => [
      wood.box("0 0.4", "0.7 0.8 0.3", 0.14),
      bone.disc("0 0.46 -0.15", 0.26, 0.04),
      soot.rod("0 0.66 -0.18, 0 0.46 -0.18, 0.14 0.4 -0.18", 0.02),
    ],
    (): Parts => brass.lathe("0.24 0, 0.05 0.12, 0.05 0.4, 0.3 0.6, 0.34 0.95"),
    (): Parts => [tint.box("0 0.1, 0.03 0.5", "0.8 0.18 0.5"), bone.box("-0.04 0.3", "0.7 0.18 0.5")],
    (): Parts =>
      leather.blob([
        ["0 0.25, 0 0.35", 0.25],
        ["0 0.75, 0.01 0.75", 0.2],
        ["-0.17 0.94, -0.1 0.8", 0.08],
        ["0.17 0.94, 0.1 0.8", 0.08],
        ["-0.36 0.08 -0.2, 0 0.2, 0.36 0.08 -0.2", 0.1],
        ["-0.35 0.36, 0 0.55, 0.35 0.36", 0.08],
      ]),
    (): Parts => [
      tint.ball("0 0.3", "0.34 0.3 0.34"),
      tint.rod("0.25 0.25, 0.55 0.55", 0.08, 0.04),
      tint.ring("-0.33 0.35", 0.16, 0.035),
      brass.ball("0 0.63", 0.06),
    ],
  ][i % 6]();
}

/** A row of `count` oddments, `gap` apart, about a point. */
export const oddments = (at: Spot, count: number, gap: number, seed: number): Parts =>
  times(count, (i) =>
    place(
      {
        at: add(spot(at), [(i - (count - 1) / 2) * gap, 0, 0]),
        size: gap * (0.8 + hash(i, seed) * 0.25),
        yaw: hash(i, seed, 1) * 40 - 20,
      },
      oddment(i + seed),
    ),
  );
