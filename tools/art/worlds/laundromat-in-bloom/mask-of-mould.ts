import { add, clouds, cracks, type Material, mix, paint, place, rgb, roughen, smooth, type Vec } from "../../engine";
import { BLANK, withEyes } from "../../journey/walker/face";
import { type Arm, alongArm, type Guise, tones } from "../../journey/walker/guise";
import { ACID, MAGENTA } from "./palette";
import { brackets, cap, clump, threads } from "./props/fungus";

const bloom = ([x, y, z]: Vec, grain: number): number =>
  smooth(0.53, 0.62, clouds(x * grain, y * grain, z * grain)) * smooth(0.1, 0.45, cracks(x * grain * 9, y * grain * 9));

const rot: Material = (p) => ({
  color: mix(rgb(0xb8c8a0, 0.2 + clouds(p[0] * 9, p[1] * 9)), rgb(0x4a8a14), bloom(p, 4)),
  glow: rgb(ACID, 0.4 * bloom(p, 4)),
});

const ARM: Arm = { elbow: [2.45, 0.3, 0.1], wrist: [2.85, -0.75, -0.7], reach: -70 };

/** The bloom: it has fruited all along its arms. */
export default {
  hue: 0x8ce03c,
  eyes: 0xff58c0,
  palette: tones(0x0d2218, 0x2c5a34, 0x84b860),
  arm: ARM,
  smoke: 0.25,
  face: () => [
    paint(withEyes(rot, 0xff58c0), roughen(BLANK, 0.04, [12, 12, 12])),
    brackets([0.3, -0.38, -0.12], 0.2, ACID, 4, 0.7),
    brackets([-0.33, -0.15, -0.12], 0.13, MAGENTA, 3),
    threads([-0.14, -0.5, -0.15], [0.14, -0.5, -0.15], 9, 0.6, ACID),
  ],
  crest: () => [
    place({ at: [0, 0.03, 0], size: 1.2 }, cap(MAGENTA, 0.55, 0.42)),
    [-1, 1].map((side) => threads([side * 0.55, 0, -0.8], [side * 1.28, 0, -0.1], 9 + side, 0.8, ACID)),
  ],
  stain: (cloth, p) => ({ ...cloth, glow: add(cloth.glow ?? [0, 0, 0], rgb(ACID, 0.3), bloom(p, 1.4)) }),
  matter: (side, seed) => [
    clump(add(alongArm(ARM, side, 0.48), [side * 0.35, 0, 0.1]), 2, side < 0 ? ACID : MAGENTA, 6, 0.75),
    clump(add(alongArm(ARM, side, 0.2), [0, 0.2, -0.2]), 1, side < 0 ? MAGENTA : ACID, 5, 0.75),
    brackets(add(alongArm(ARM, side, 0.85), [side * 0.25, 0, -0.1]), 0.42, ACID, 4, 0.6),
    clump([side * 3.3, -1.7, 0.3], 1.1, MAGENTA, 4, 0.6),
    threads(alongArm(ARM, side, 0.1), alongArm(ARM, side, 0.5), 10 + seed, 1.7, ACID),
  ],
  yaw: 10,
} satisfies Guise;
