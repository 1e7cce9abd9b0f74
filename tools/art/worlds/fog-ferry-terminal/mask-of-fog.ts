import {
  add,
  ball,
  chain,
  clouds,
  disc,
  glowing,
  hash,
  limb,
  type Material,
  type Parts,
  paint,
  place,
  rgb,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Arm, alongArm, type Guise, tones } from "../../journey/walker/guise";
import { lathe } from "../../props/forms";
import { gunmetal } from "../../recipe";
import { lifebelt } from "./props/harbour";
import { brass, rusted } from "./props/surfaces";

const LAMP = 0xffe08a;

const verdigris: Material = ([x, y]) => ({
  color: rgb(0xb4d0b8, 0.12 + 1.4 * clouds(x * 16, y * 1.5) ** 2),
  gloss: 0.3,
});
const portholes = (x: number, y: number): number => (Math.hypot(Math.abs(x) - 0.19, y - 0.1) / 0.1) ** 2;
const weed = rusted(0x24382c, 4);

const shipsLamp = (): Parts => [
  paint(glowing(rgb(LAMP, 4)), ball([0, -0.72, 0], [0.2, 0.27, 0.2])),
  paint(
    gunmetal,
    limb([0, 0.6, 0], [0, -0.3, 0], 0.015),
    lathe("0 -0.26, 0.08 -0.3, 0.3 -0.52, 0 -0.52"),
    lathe("0 -0.94, 0.24 -0.94, 0.28 -1.04, 0 -1.04"),
    ...[-0.22, -0.08, 0.08, 0.22].map((x) => limb([x, -0.5, Math.abs(x) - 0.3], [x, -0.96, Math.abs(x) - 0.3], 0.014)),
  ),
];

const strands = (point: (t: number) => Vec, count: number, longest: number): Parts =>
  times(count, (i) => {
    const drop = longest * (0.25 + hash(i, count) ** 2);
    const bends = times(6, (j) =>
      add(point(i / count), [Math.sin(j * 1.3 + i) * 0.03 * j * drop * 0.5, (-j * drop) / 5, 0]),
    );
    return paint(weed, ...chain(bends, 0.03 * longest, 0.005));
  });

const ARM: Arm = { elbow: [1.95, 0.75, 0.1], wrist: [2.75, 1.3, -0.4], reach: -5 };

/** The ferryman: it drips weed, and holds out two lamps that lead nowhere. */
export default {
  hue: 0xb0d4b4,
  eyes: LAMP,
  palette: tones(0x11201b, 0x405c4c, 0x8cac94),
  arm: ARM,
  smoke: 1,
  face: () => [
    paint(withEyes(verdigris, LAMP, portholes), BLANK),
    paint(
      brass,
      ...[-0.19, 0.19].map((x) => disc([x, 0.1, -0.23], 0.14, 0.12, 0.105)),
      disc([0, -0.36, -0.22], 0.14, 0.14, 0.11),
    ),
    paint(gunmetal, disc([0, -0.36, -0.2], 0.12, 0.1)),
    paint(brass, ...[-0.06, 0, 0.06].map((x) => limb([x, -0.26, -0.28], [x, -0.46, -0.28], 0.012))),
  ],
  crest: () => [-1, 1].map((side) => strands((t) => [side * (0.65 + t * 0.62), 0, -0.7 + t * 0.6], 7 + side, 0.55)),
  stain: (cloth, [x, y]) => ({
    ...cloth,
    glow: add(cloth.glow ?? [0, 0, 0], rgb(0xb0d4b4, 0.3), smooth(0.45, 0.95, clouds(x * 0.7, y * 2.4) - y * 0.13)),
  }),
  matter: (side, seed) => [
    place({ at: [side * 3.25, 0.75, -0.6], size: 1.1 }, shipsLamp()),
    strands((t) => alongArm(ARM, side, t), 15 + seed, 1.6),
    side < 0 ? place({ at: [-2.15, 0.72, 0], yaw: 58, roll: 20, size: 1.4 }, lifebelt()) : [],
  ],
  yaw: -14,
} satisfies Guise;
