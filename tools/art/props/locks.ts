import { type Parts, type Stuff, times } from "../recipe";

/** A key whose bow is round the origin and whose tip is at X = 1.3. Each `cut` from 0 to 7 has different teeth. */
export const doorKey = (made: Stuff, cut = 5): Parts => [
  made.ring("0 0", 0.2, 0.055),
  made.rod("0.24 0, 1.3 0", 0.05),
  made.ball("0.34 0", "0.04 0.085 0.085"),
  times(3, (i) => {
    const depth = (cut >> i) & 1 ? 0.36 : 0.18;
    return made.box([[0.98 + i * 0.1, -depth / 2, 0]], [0.11, depth, 0.05]);
  }),
];

/** A keyhole one unit tall, round its middle. */
export const keyhole = (made: Stuff): Parts => [
  made.disc("0 0.24", 0.26, 0.04),
  made.slab("-0.09 0.1, 0.09 0.1, 0.22 -0.5, -0.22 -0.5", 0.03),
];
