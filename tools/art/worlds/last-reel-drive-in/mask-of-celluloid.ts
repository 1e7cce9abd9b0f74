import { BLANK, withEyes } from "../../journey/walker/face";
import { type Guise, tones } from "../../journey/walker/guise";
import { curve } from "../../props/forms";
import { paint, place, rgb, stripe, stuff, times } from "../../recipe";
import { TAIL_LIGHT } from "./palette";
import { reel, strip } from "./props/film";

const projected = stuff(([, y]) => ({
  color: rgb(0xd8d8d8, 0.6),
  glow: rgb(0xffffff, stripe(y, 0.06) < 0.018 ? 0.3 : 0.06),
  gloss: 0.5,
}));

/** The drive-in: its face is a projection, and it winds film from hand to hand. */
export default {
  hue: 0xe0e0e0,
  eyes: TAIL_LIGHT,
  palette: tones(0x1b1b1c, 0x505052, 0xa8a8aa),
  arm: { elbow: [2.05, -0.2, 0], wrist: [2.8, 0.25, -0.5], reach: 40 },
  smoke: 0.3,
  face: () => paint(withEyes(projected, TAIL_LIGHT), BLANK),
  crest: () =>
    strip(
      curve(8, (t) => [t * 1.1 - 0.55, 0.17, -0.54]),
      0.2,
    ),
  matter: (side, seed) => [
    place({ at: [side * 3.05, 1.2, -0.4], size: 0.85, roll: seed * 20, yaw: side * 15 }, reel()),
    times(2, (i) =>
      strip(
        curve(36, (t) => [
          side * (3.1 - t * 2.6 + 0.3 * Math.sin(t * 10 + seed)),
          0.6 + (i ? t * 1.5 : -t * 2.4) + 0.35 * Math.cos(t * 10 + seed),
          (i ? 0.6 : -0.8) + t * 0.1,
        ]),
        0.34,
      ),
    ),
  ],
  yaw: 10,
} satisfies Guise;
