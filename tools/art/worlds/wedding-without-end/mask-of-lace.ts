import { BLANK, withEyes } from "../../journey/walker/face";
import { alongArm, type Guise, tones } from "../../journey/walker/guise";
import { type Material, paint, place, rgb, smooth, stripe, stuff, times } from "../../recipe";
import { BLUSH, CREAM, LEAF } from "./palette";
import { confetti, fairyLights, posy } from "./props/decor";

const lace: Material = ([x, y]) => {
  const eyelet = Math.hypot(stripe(x + y, 0.16), stripe(x - y, 0.16));
  const thread = smooth(0.025, 0.04, eyelet);
  return { color: rgb(CREAM, 0.12 + 0.8 * thread), glow: rgb(BLUSH, 0.1 * thread) };
};

const ARM = { elbow: [2, -0.3, 0], wrist: [2.9, 0.35, -0.6], reach: 35 } as const;

/** The wedding: it wears the veil, and holds out both arms for the next dance. */
export default {
  hue: 0xffa8c0,
  eyes: LEAF,
  palette: tones(0x301020, 0x8c4060, 0xf0a8b8),
  arm: ARM,
  smoke: 0.25,
  face: () => [paint(withEyes(lace, LEAF), BLANK)],
  crest: () => times(5, (i) => posy([-0.56 + i * 0.28, 0.2, -0.62 + Math.abs(i - 2) * 0.08], 0.22)),
  matter: (side, seed) => [
    place(
      { yaw: side < 0 ? 180 : 0 },
      stuff(lace).slab(
        "0.6 1.9, 1.2 1.7, 2 0.6, 3.1 -0.9, 2.6 -1.3, 2.1 -1.1, 1.7 -1.6, 0.9 -1.2",
        0.03,
        0.01,
        side * 0.55,
      ),
    ),
    times(5, (i) => place({ at: [0, 0.12, -0.4] }, posy(alongArm(ARM, side, i * 0.2), 0.34 - i * 0.03))),
    fairyLights([side * 0.6, 0.2, -0.7], [side * 2.9, 0.3, -0.8], 1, 16, 0.035),
    confetti([side * 2.5, 1, 0], [1.4, 1.4, 0.4], 50 + seed, 0.1),
  ],
  yaw: -14,
} satisfies Guise;
