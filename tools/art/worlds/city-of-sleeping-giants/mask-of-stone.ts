import {
  add,
  box,
  clouds,
  hash,
  type Material,
  mix,
  noise,
  type Parts,
  paint,
  place,
  rgb,
  roughen,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Arm, alongArm, type Guise, tones } from "../../journey/walker/guise";
import { tower } from "./props/buildings";
import { nerves } from "./props/materials";

const VEIN = 0x1cf590;

const granite: Material = ([x, y, z], n) => {
  const grain = clouds(x * 5, y * 5, z * 5);
  return {
    color: mix(rgb(0xa098c0, 0.1 + grain), rgb(0x10a058, 0.6), smooth(0.85, 1, n[1] * 0.5 + grain)),
    glow: rgb(VEIN, 1.6 * nerves(x, y, 0.5, 0.03) * smooth(0.42, 0.6, noise(x * 2, y * 2))),
  };
};

const block = (at: Vec, size: number, seed: number): Parts =>
  place(
    { at, size, roll: hash(seed) * 90, yaw: hash(seed, 1) * 60, pitch: hash(seed, 2) * 40 },
    paint(granite, roughen(box([0, 0, 0], [1, 0.85, 0.9], 0.05), 0.14, [3, 3, 3])),
  );

const ARM: Arm = { elbow: [2.75, 0.55, 0.1], wrist: [3.15, -0.7, -0.6], reach: -98 };

/** A sleeping giant, woken: it carries a city on its shoulders. */
export default {
  hue: 0x9a80ff,
  eyes: VEIN,
  palette: tones(0x1a1440, 0x484094, 0x9a9ad2),
  arm: ARM,
  smoke: 0.25,
  face: () => [
    paint(withEyes(granite, VEIN), roughen(BLANK, 0.03, [9, 9, 9])),
    paint(
      granite,
      box([0, 0.3, -0.17], [0.86, 0.13, 0.3], 0.03),
      ...times(5, (i) => box([i * 0.115 - 0.23, -0.52, -0.15], [0.1, 0.5 - Math.abs(i - 2) * 0.1, 0.2], 0.02)),
    ),
  ],
  crest: () =>
    [-1.05, -0.8, 0.75, 1].map((x, i) => place({ at: [x, 0.05, -0.2], size: 0.1 }, tower(1.8, 2.4 + hash(i) * 2, i))),
  matter: (side, seed) => [
    times(9, (i) => block(alongArm(ARM, side, 0.04 + i / 9), 0.85 - i * 0.035, i + seed * 20)),
    times(9, (i) =>
      place(
        {
          at: add(alongArm(ARM, side, 0.1 + i * 0.055), [0, 0.3, hash(i, seed) * 0.5 - 0.2]),
          size: 0.17,
          yaw: 30,
          roll: -side * i * 1.5,
        },
        tower(1.8, 2.5 + hash(i, seed, 3) * 4.5, i + seed),
      ),
    ),
    times(12, (i) =>
      block([side * (1.7 + hash(i, seed) * 2), -1.8 + hash(i, seed, 5) * 1.6, 0], 0.12 + hash(i, 7) * 0.25, i),
    ),
  ],
  yaw: -14,
} satisfies Guise;
