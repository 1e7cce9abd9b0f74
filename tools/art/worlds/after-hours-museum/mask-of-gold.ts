import { BLANK, withEyes } from "../../journey/walker/face";
import { type Guise, tones } from "../../journey/walker/guise";
import { hash, paint, place, times } from "../../recipe";
import { LASER } from "./palette";
import { banded, urn } from "./props/collection";
import { ebony, frame, gilt, laser } from "./props/gallery";

/** The museum: it wears a king's death mask, and stands in a web of beams among the things that it has collected. */
export default {
  hue: 0xe8b040,
  eyes: LASER,
  palette: tones(0x1a1208, 0x5c4014, 0xc89838),
  arm: { elbow: [1.9, -0.5, 0], wrist: [2.5, -0.1, -0.7], reach: 20 },
  smoke: 0.2,
  face: () => [
    paint(withEyes(gilt, LASER), BLANK),
    banded.slab(
      "-0.4 0.45, -0.78 -0.35, -0.5 -0.95, -0.3 -0.95, -0.3 -0.3, 0.3 -0.3, 0.3 -0.95, 0.5 -0.95, 0.78 -0.35, 0.4 0.45",
      0.08,
      0.03,
      0.05,
    ),
    banded.rod("0 -0.62 -0.15, 0 -0.95 -0.25", 0.06, 0.08),
  ],
  crest: () => times(9, (i) => place({ yaw: i * 22 - 88 }, gilt.rod("0 0.05 -0.55, 0 0.5 -0.64", 0.09, 0.01))),
  matter: (side, seed) => [
    place({ at: [side * 2.95, 0.1, -0.7], roll: -side * 8, size: 0.95 }, urn()),
    place({ at: [side * 1.9, 1.55, 0.6], roll: side * 16, yaw: side * 20 }, frame(0.9, 1.15, ebony)),
    times(5, (i) =>
      laser.rod(
        [
          [side * 0.3, hash(i, seed) * 2 - 1.6, -0.9],
          [side * 3.9, i * 0.9 - 1.6, -0.9],
        ],
        0.009,
      ),
    ),
  ],
  yaw: -14,
} satisfies Guise;
