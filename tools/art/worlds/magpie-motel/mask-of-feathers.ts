import {
  add,
  blend,
  chain,
  hash,
  limb,
  type Material,
  matte,
  noise,
  type Parts,
  paint,
  place,
  rgb,
  times,
  type Vec,
} from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Arm, alongArm, type Guise, tones } from "../../journey/walker/guise";
import { doorKey } from "./props/loot";
import { feather } from "./props/magpie";
import { gold } from "./props/materials";

const pied: Material = ([x, y]) => {
  const barbs = noise(Math.atan2(y, Math.abs(x)) * 22, Math.hypot(x, y) * 6);
  return y < -0.02 + barbs * 0.08
    ? { color: rgb(0xf0ece0, 0.5 + barbs * 0.5) }
    : { color: rgb(0x1850b0, 0.15 + barbs * 0.6), gloss: 0.2 };
};

const plume = (at: Vec, degrees: number, side: number, size: number): Parts =>
  place({ at, roll: side > 0 ? degrees : 180 - degrees, size }, place({ pitch: 14 }, feather()));

const ARM: Arm = { elbow: [2.05, 0.95, 0.1], wrist: [2.85, 1.65, -0.2], reach: 25 };

/** A magpie: the arms are wings, and hung with what it has taken. */
export default {
  hue: 0x2f9ce0,
  eyes: 0xffc247,
  palette: tones(0x08182c, 0x14507c, 0x58b0c0),
  arm: ARM,
  smoke: 0.1,
  face: () => [
    paint(withEyes(pied, 0xffc247), BLANK),
    paint(matte(rgb(0x30343c), 0.5), blend(0.05, ...chain("0 -0.02 -0.26, 0 -0.28 -0.56, 0 -0.8 -0.66", 0.125, 0.004))),
    [-1, 1].map((side) =>
      times(5, (i) => plume([side * 0.25, 0.12 - i * 0.07, -0.08], 14 - i * 17, side, 0.66 - i * 0.05)),
    ),
  ],
  crest: () => times(3, (i) => plume([0.4, 0.1, -0.3], 14 + i * 16, 1, 1.2 - i * 0.15)),
  matter: (side, seed) => [
    [2.25, 1.4, 0.8].map((size, row) =>
      times(14, (i) =>
        plume(
          add(alongArm(ARM, side, i / 13), [0, -0.05, 0.2 - row * 0.3 - i * 0.004]),
          -96 + i * 6.4 + hash(i, row, seed) * 6,
          side,
          size * (1 - (i / 13) ** 3 * 0.4),
        ),
      ),
    ),
    times(7, (i) =>
      plume([side * (2 + hash(i, seed) * 1.4), -0.7 - hash(i, seed, 1) * 1.1, -0.6], hash(i, seed, 2) * 360, side, 0.5),
    ),
    times(3, (i) => {
      const top = add(alongArm(ARM, side, 0.55 + i * 0.2), [0, -0.1, -0.7]);
      const end = add(top, [0, -0.8 - hash(i, seed), 0]);
      return [paint(gold, limb(top, end, 0.008)), place({ at: end, size: 0.45 }, doorKey())];
    }),
  ],
  yaw: 10,
} satisfies Guise;
