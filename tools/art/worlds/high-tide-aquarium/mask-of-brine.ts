import { BLANK, withEyes } from "../../journey/walker/face";
import { type Guise, sided, tones } from "../../journey/walker/guise";
import { brass, clouds, type Material, paint, place, polar, rgb, route, times } from "../../recipe";
import { CORAL, CYAN } from "./palette";
import { coral, tentacle } from "./props/life";
import { bubbles, caustic } from "./props/water";

const drowned: Material = ([x, y]) => ({
  color: rgb(0x5890e8, 0.4 + clouds(x * 6, y * 6)),
  glow: rgb(CYAN, caustic(x * 6, y * 6) * 0.7),
  gloss: 0.4,
});

/** The aquarium: it looks out of a porthole, and the tank's arms come out of its coat. */
export default {
  hue: 0x2080ff,
  eyes: CORAL,
  palette: tones(0x06146c, 0x0c4cd0, 0x40c8f4),
  arm: { elbow: [2, 0.1, 0], wrist: [2.6, 0.7, -0.6], reach: 50 },
  smoke: 0.5,
  face: () => [
    paint(withEyes(drowned, CORAL), BLANK),
    brass.ring("0 -0.08 -0.1", 0.56, 0.055),
    times(12, (i) => brass.ball([polar("0 -0.08 -0.16", 0.56, i * 30)], 0.04)),
  ],
  crest: () =>
    [-0.9, -0.6, 0.8].map((x, i) =>
      place({ at: [x, 0, -0.45], size: 0.55 - i * 0.07 }, coral([0, 0, 0], 90, 3, i + 1)),
    ),
  matter: (side, seed) => [
    place(
      { at: [0, 0, -0.4] },
      [
        "0.5 -0.8 0, 1.6 -1.3 0, 2.8 -1 0, 3.6 -0.2 0, 3.4 0.5 0, 3 0.2 0",
        "0.4 -1.2 -0.2, 1 -1.9 -0.2, 2 -1.9 -0.2, 2.4 -1.5 -0.2, 2 -1.3 -0.2",
        "1 0.5 0.9, 1.7 1 0.9, 1.6 1.8 0.9, 2.2 2.3 0.9, 2.6 1.9 0.9, 2.3 1.7 0.9",
      ].map((path) =>
        tentacle(
          route(path).map((point) => sided(side, point)),
          0.26,
        ),
      ),
    ),
    bubbles([side * 3.2, 0.4, 0], 2, 0.16, 9 + seed, 0.5),
    bubbles([side * 0.8, 0.7, -0.9], 1.4, 0.07, 4 + seed),
  ],
  yaw: 10,
} satisfies Guise;
