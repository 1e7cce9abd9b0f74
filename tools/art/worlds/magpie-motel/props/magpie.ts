import {
  ball,
  blend,
  chain,
  cutout,
  glowing,
  limb,
  type Material,
  matte,
  noise,
  type Parts,
  paint,
  place,
  ramp,
  rgb,
  type Surface,
  scale,
  smooth,
  stripe,
  times,
  type Vec,
} from "../../../engine";
import { SHEEN } from "../palette";

const BLACK = rgb(0x14181f);
const WHITE: Surface = { color: rgb(0xf4f0e6), glow: rgb(0xdfe8e4, 0.12) };
const black = matte(BLACK, 0.35);

/** Blue at `shift` 0 and green at 1, moving with the angle of the feather. */
const sheen = (shift: number, [x, y]: Vec, gain: number): Surface => {
  const color = ramp([rgb(0x1f3fd8), rgb(0x128fd8), rgb(SHEEN), rgb(0x4fc860)], shift + 0.25 * y + 0.1 * x);
  return { color: scale(color, 0.45 * gain), glow: scale(color, 0.2 * gain), gloss: 0.3 };
};

/** A feather 1 m long that lies along +X from its quill. */
export function feather(): Parts {
  const vane: Material = ([x, y], n) =>
    Math.abs(y) < 0.007 ? WHITE : sheen(x * 0.9 - 0.1, n, 0.35 + 0.9 * noise((x - Math.abs(y) * 1.5) * 45, y * 4));
  return [
    paint(vane, ball([0.58, 0, 0], [0.42, 0.105, 0.018])),
    paint(() => WHITE, limb([0, 0, 0], [0.3, 0, 0], 0.009)),
  ];
}

/** A head at the origin, with its beak toward +X. The beak's tip is 0.19 m away. */
const magpieHead = (eye = 0xffe9b0): Parts => [
  paint(black, ball([0, 0, 0], [0.086, 0.072, 0.068])),
  paint(
    matte(rgb(0x4a525c), 0.6),
    limb([0.06, 0.004, 0], [0.19, -0.014, 0], 0.027, 0.003),
    limb([0.06, -0.018, 0], [0.175, -0.024, 0], 0.018, 0.003),
  ),
  [-1, 1].map((side) => [
    paint(glowing(rgb(eye, 1.6)), ball([0.034, 0.018, side * 0.05], 0.016)),
    paint(black, ball([0.038, 0.018, side * 0.059], 0.0095)),
  ]),
];

const tailFeathers: Material = ([x, y], n) => sheen(1.15 + x * 1.7, n, 0.5 + 0.7 * noise(x * 4, y * 110));

/** A magpie 0.63 m tall that stands on the origin and faces +X. Its head is at (0.19, 0.555). */
export function perched(eye?: number): Parts {
  const plumage: Material = ([x, y], n) =>
    x > -0.11 && y < 0.35 && x < 0.15 - (y - 0.25) * 0.45 + noise(y * 90, x * 9) * 0.015
      ? WHITE
      : { color: BLACK, glow: sheen(0, n, 0.25 * smooth(0.2, 1, n[1])).glow, gloss: 0.35 };
  const wing: Material = ([x, y], n) => {
    if (x > -0.03 && y > 0.045 - x * 0.3 + noise(x * 8, y * 120) * 0.012) return WHITE;
    return sheen(0.2 - x, n, smooth(0.2, 0.02, x) * (stripe(y + x * 0.12, 0.024) < 0.003 ? 0.25 : 1));
  };
  return [
    paint(
      plumage,
      blend(
        0.05,
        limb([-0.14, 0.27, 0], [0.07, 0.34, 0], 0.065, 0.125),
        limb([0.1, 0.4, 0], [0.175, 0.53, 0], 0.09, 0.062),
      ),
    ),
    place({ at: [0.19, 0.555, 0] }, magpieHead(eye)),
    [-1, 1].map((side) => [
      place(
        { at: [-0.07, 0.345, side * 0.085], roll: 24, yaw: side * -11 },
        paint(wing, ball([0, 0, 0], [0.21, 0.072, 0.04])),
      ),
      place(
        { at: [side * 0.025, 0, side * 0.04] },
        paint(
          black,
          ...chain("0 0.24 0, -0.04 0.13 0", 0.032, 0.011),
          ...chain("-0.04 0.13 0, 0.01 0.01 0, 0.08 0.005 0", 0.009),
          limb([0.01, 0.01, 0], [-0.045, 0.005, 0], 0.008),
        ),
      ),
    ]),
    place(
      { at: [-0.16, 0.28, 0], roll: 6 },
      paint(tailFeathers, cutout("0 0.02, -0.36 0.035, -0.54 0, -0.4 -0.035, 0 -0.025", 0.03, 0.008)),
    ),
  ];
}

/** A fan of feathers that reaches toward +Y: white fingers edged in black, then blue toward the body. */
function spreadWing(): Parts {
  const finger: Material = ([x, y]) => (x > 0.1 && x < 0.27 && Math.abs(y) < 0.021 ? WHITE : { color: BLACK });
  const blue: Material = ([x], n) => sheen(0.1 + x, n, smooth(0.02, 0.14, x));
  return [
    paint(black, limb([0.05, 0, 0], [0.08, 0.2, 0], 0.04, 0.026)),
    times(7, (i) =>
      place(
        { at: [0.08, 0.17, i * 0.002], roll: 76 + i * 12 },
        paint(finger, ball([0.165, 0, 0], [0.165, 0.032, 0.01])),
      ),
    ),
    times(5, (i) =>
      place(
        { at: [0.07, 0.17 - i * 0.036, 0], roll: 158 + i * 5 },
        paint(blue, ball([0.13, 0, 0], [0.145 - i * 0.005, 0.034, 0.014])),
      ),
    ),
  ];
}

/** A magpie that flies toward +X, with its wings spread along Y and raised by `beat` degrees. Its beak ends at x = 0.4. */
export function flying(beat = 15): Parts {
  const plumage: Material = ([x, y]) =>
    Math.hypot((x + 0.02) / 0.11, y / 0.062) < 1 ? WHITE : { color: BLACK, gloss: 0.3 };
  return [
    paint(plumage, blend(0.05, ball([0, 0, 0], [0.19, 0.075, 0.075]), limb([0.1, 0, 0], [0.2, 0, 0], 0.06))),
    place({ at: [0.23, 0, 0], size: 0.9 }, magpieHead()),
    place({ pitch: beat }, spreadWing()),
    place({ pitch: 180 - beat }, spreadWing()),
    place(
      { at: [-0.14, 0, 0] },
      paint(tailFeathers, cutout("0 0.025, -0.3 0.07, -0.55 0, -0.3 -0.07, 0 -0.025", 0.01, 0.006)),
    ),
  ];
}
