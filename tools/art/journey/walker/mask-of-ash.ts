import {
  add,
  ball,
  carve,
  clouds,
  cracks,
  glowing,
  type Material,
  noise,
  paint,
  place,
  rgb,
  roughen,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { debris } from "../../props/debris";
import { flames } from "../../props/flames";
import { BLANK, withEyes } from "./face";
import { type Arm, alongArm, type Guise, tones } from "./guise";

const EMBER = 0xff7a24;

const embers = ([x, y]: Vec, grain: number): number =>
  smooth(0.07, 0, cracks(x * grain + noise(x * 9, y * 9) * 0.3, y * grain * 0.7)) *
  smooth(0.45, 0.65, clouds(x * grain * 0.3, y * grain * 0.3));

const cinder: Material = (p) => ({
  color: rgb(0xb0aaa4, 0.15 + 1.5 * clouds(p[0] * 9, p[1] * 5) ** 2),
  glow: rgb(EMBER, 3 * embers(p, 7)),
});

const ARM: Arm = { elbow: [2.25, 0.05, 0], wrist: [3, 0.65, -0.6], reach: 68 };

/** The Walker's own: it is burning away, and never burns down. */
export default {
  hue: 0xe89a58,
  eyes: 0xffb050,
  palette: tones(0x1c1a1c, 0x54504e, 0xa8a098),
  arm: ARM,
  smoke: 0.3,
  face: () => paint(withEyes(cinder, 0xffb050), carve(BLANK, roughen(ball([0.3, -0.45, -0.1], 0.22), 0.25, [9, 9, 9]))),
  crest: () => [
    debris(cinder, 40, [0.9, 0.2, 0], [0.8, 0.5, 0.5], 0.16),
    debris(glowing(rgb(EMBER, 3)), 41, [0, 0.1, 0], [1.7, 0.6, 0.5], 0.05),
  ],
  stain: (cloth, p) => ({ ...cloth, glow: add(cloth.glow ?? [0, 0, 0], rgb(EMBER, 2.2), embers(p, 3.4)) }),
  matter: (side, seed) => [
    times(6, (i) =>
      place(
        { at: add(alongArm(ARM, side, i * 0.15), [0, 0.08, 0.3]), yaw: side < 0 ? 180 : 0, size: 1.25 - i * 0.08 },
        flames(4 + ((i + seed) % 3)),
      ),
    ),
    debris(cinder, 90 + seed, [side * 2.6, 0.8, 0.4], [1.5, 1.9, 0.5], 0.26),
    debris(glowing(rgb(EMBER, 3)), 80 + seed, [side * 2.5, 0.6, 0], [1.5, 2.2, 0.5], 0.07),
  ],
  yaw: -14,
} satisfies Guise;
