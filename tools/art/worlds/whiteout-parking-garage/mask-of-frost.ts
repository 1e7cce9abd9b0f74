import {
  add,
  clouds,
  cracks,
  flatten,
  glowing,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  random,
  rgb,
  smooth,
  times,
} from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Arm, alongArm, type Guise, tones } from "../../journey/walker/guise";
import { debris } from "../../props/debris";
import { icicles, shard } from "./props/winter";

const glaze: Material = ([x, y]) => ({
  color: rgb(0xb8dcf8, 0.35 + 0.5 * clouds(x * 8, y * 3)),
  glow: rgb(0x70c0ff, 0.05 + 0.5 * smooth(0.05, 0, cracks(x * 6, y * 3.5))),
  gloss: 0.6,
});

const faceted: Material = ([x, y, z], n) => ({
  color: rgb(0x88b8e0, 0.3),
  glow: add(
    rgb(0x3880d8, 0.03 + 0.35 * y * Math.max(0, n[1])),
    rgb(0xd0f0ff),
    y ** 4 * 0.7 + 0.3 * y * smooth(0.04, 0, cracks((x + z) * 12 + y * 4, y * 6)),
  ),
  gloss: 0.5,
});
const spike = (): Parts => flatten(shard()).map((part) => ({ ...part, material: faceted }));

const ARM: Arm = { elbow: [2.1, 0.3, 0.1], wrist: [2.95, -0.1, -0.6], reach: -25 };

/** The whiteout: it bristles with ice. */
export default {
  hue: 0xa8dcff,
  eyes: 0xd8f4ff,
  palette: tones(0x102238, 0x38648c, 0x8cc0e4),
  arm: ARM,
  smoke: 0.35,
  face: () => [
    paint(withEyes(glaze, 0xd8f4ff), BLANK),
    times(9, (i) =>
      place(
        {
          at: [(i - 4) * 0.065, -0.42 + Math.abs(i - 4) * 0.07, -0.12],
          roll: 180 + (i - 4) * 9,
          size: 0.6 - Math.abs(i - 4) * 0.06,
        },
        spike(),
      ),
    ),
  ],
  crest: () => [-1, 1].map((side) => icicles([side * 0.5, 0, -0.85], [side * 1.28, 0, -0.1], 20 + side, 0.8)),
  stain: (cloth, [x, y, z], n) => ({
    ...cloth,
    color: mix(
      cloth.color,
      rgb(0xd8ecff, 0.7),
      smooth(0.68, 0.85, n[1] * 0.35 + clouds(x * 6, y * 6, z * 6) + Math.abs(x) * 0.035),
    ),
  }),
  matter(side, seed) {
    const next = random(seed);
    return [
      times(26, (i) =>
        place(
          {
            at: add(alongArm(ARM, side, (i / 26) * 0.85), [0, 0, next(0, 0.5)]),
            roll: -side * (16 + i * 1.9 + next(-12, 12)),
            pitch: next(-15, 15),
            size: i % 3 ? next(0.6, 1.4) : next(1.9, 2.5) - i * 0.025,
          },
          spike(),
        ),
      ),
      [0, 0.5].map((t) =>
        icicles(
          add(alongArm(ARM, side, t), [0, -0.15, -0.1]),
          add(alongArm(ARM, side, t + 0.5), [0, -0.1, -0.1]),
          22 + seed,
          1.7,
        ),
      ),
      debris(glowing(rgb(0xd8f0ff, 1.2)), 70 + seed, [side * 2.6, 0, -0.6], [1.4, 2.4, 0.4], 0.05),
    ];
  },
  yaw: 10,
} satisfies Guise;
