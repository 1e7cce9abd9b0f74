import { brass, iron, type Parts, place, type Stuff, steel, times } from "../recipe";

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

/** A padlock 1.6 tall that stands on the origin. */
export const padlock = (keyway: Stuff, open = false): Parts => [
  brass.box("0 0.45", "1.1 0.9 0.4", 0.12),
  iron.ball("-0.4 0.15 -0.19, 0.4 0.15 -0.19, -0.4 0.75 -0.19, 0.4 0.75 -0.19", 0.04),
  place({ at: [0, 0.45, -0.2], size: 0.5 }, keyhole(keyway)),
  place(
    { at: [0.33, open ? 0.22 : 0, 0], yaw: open ? 170 : 0 },
    steel.curve("0 0.6, 0 1.3, -0.12 1.54, -0.54 1.54, -0.66 1.3, -0.66 0.88", 0.085),
  ),
];
