import {
  ball,
  box,
  carve,
  clouds,
  disc,
  glowing,
  limb,
  type Material,
  mix,
  type Parts,
  paint,
  place,
  rgb,
  smooth,
  stripe,
  times,
} from "../../../engine";
import { ACID, MINT } from "../palette";
import { chrome, enamel, moldy, rubber } from "./materials";

/** The glass of a running machine, with a load swirling behind it. */
export const swirl =
  (hex: number, glow: number): Material =>
  ([x, y]) => {
    const r = Math.hypot(x, y),
      turn = Math.atan2(y, x) + r * 17;
    const load = smooth(0.3, 0.72, clouds(Math.cos(turn) * 1.3 + 4, Math.sin(turn) * 1.3, r * 9, 3));
    const glowNow = mix(rgb(hex, glow * 0.06), rgb(hex, glow), load * smooth(0.24, 0.12, r));
    return { color: rgb(0x06100e), glow: glowNow, gloss: 0.8 };
  };

/** A round door about the origin. */
const porthole = (glass: Material): Parts => [
  chrome.ring("0 0", 0.225, 0.032),
  chrome.box("0.245 0 -0.025", "0.035 0.11 0.03", 0.012),
  rubber.ring("0 0", 0.19, 0.014),
  paint(glass, ball([0, 0, 0], [0.19, 0.19, 0.035])),
];

const drum: Material = ([x, y, z]) => ({
  color: rgb(Math.hypot(stripe(Math.atan2(y, x) * 0.2, 0.03), stripe(z, 0.03)) < 0.006 ? 0x050807 : 0x5d6a66),
});

interface Washer {
  /** Without it, the door hangs open on an empty drum. */
  glass?: Material;
  mold?: number;
  hex?: number;
}

/** A front loader 0.7 m wide and 1 m tall. Its face is at Z = 0, and its door's centre 0.46 m up. */
export function washer({ glass, mold = 0, hex = 0xc5e4d2 }: Washer): Parts {
  const body = box([0, 0.51, 0.33], [0.69, 0.98, 0.66], 0.03);
  return [
    paint(moldy(enamel(hex), mold, 3), glass ? body : carve(body, disc([0, 0.46, 0], 0.21, 0.9))),
    paint(enamel(0x1f5a50), box([0, 0.87, 0], [0.62, 0.14, 0.016])),
    paint(chrome, disc([-0.21, 0.87, -0.015], 0.04, 0.04), box([0.22, 0.87, -0.01], [0.09, 0.1, 0.02])),
    paint(rubber, box([0.22, 0.87, -0.02], [0.012, 0.06, 0.01]), box([0, 0.04, 0], [0.64, 0.08, 0.012])),
    paint(glowing(rgb(ACID, 1.2)), ...times(3, (i) => box([i * 0.055 - 0.07, 0.87, -0.01], [0.03, 0.022, 0.01]))),
    place(
      { at: [0, 0.46, -0.012] },
      glass
        ? porthole(glass)
        : [
            chrome.ring("0 0", 0.22, 0.02),
            paint(drum, disc([0, 0, 0.24], 0.215, 0.42, 0.195), disc([0, 0, 0.44], 0.21, 0.02)),
            place({ at: [-0.37, 0, -0.2], yaw: 122 }, porthole(swirl(MINT, 0.08))),
          ],
    ),
  ];
}

/** A fluorescent fitting along X. */
export const tube = (glow = 5): Parts => [
  paint(enamel(0x56706a), box([0, 0.05, 0], [1.3, 0.05, 0.24])),
  paint(glowing(rgb(MINT, glow)), ...[-0.06, 0.06].map((z) => limb([-0.6, 0, z], [0.6, 0, z], 0.02))),
];

/** A moulded waiting-room chair that faces -Z. Its seat is 0.45 m up. */
export const chair = (hex: number): Parts => [
  paint(enamel(hex), box([0, 0.44, 0], [0.46, 0.05, 0.44], 0.024)),
  place({ at: [0, 0.68, 0.24], pitch: 9 }, paint(enamel(hex), box([0, 0, 0], [0.45, 0.42, 0.05], 0.024))),
  paint(
    chrome,
    ...[-0.19, 0.19].flatMap((x) => [-0.19, 0.2].map((z) => limb([x, 0.42, z], [x * 1.1, 0, z * 1.2], 0.012))),
  ),
];

/** A slotted plastic basket, 0.62 m wide and 0.3 m tall. */
export function basket(hex: number): Parts {
  const slotted: Material = (p, n) => {
    const isSlot = stripe(Math.abs(p[2]) > 0.19 ? p[0] : p[2], 0.05) < 0.013 && stripe(p[1] - 0.09, 0.105) < 0.038;
    return isSlot && p[1] < 0.25 && p[1] > 0.04 ? { color: rgb(0x0c0a0e) } : enamel(hex)(p, n);
  };
  return [
    paint(slotted, box([0, 0.14, 0], [0.58, 0.28, 0.42], 0.04)),
    paint(enamel(hex), carve(box([0, 0.285, 0], [0.64, 0.036, 0.48], 0.017), box([0, 0.3, 0], [0.55, 0.2, 0.39]))),
  ];
}
