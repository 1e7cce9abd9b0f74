import { BLANK, withEyes } from "../../journey/walker/face";
import { type Arm, alongArm, type Guise, tones } from "../../journey/walker/guise";
import { add, hash, type Material, paint, place, stripe, times } from "../../recipe";
import { rubberStamp } from "./props/office";
import { drop, form, inked, paper, running, stamped, WET } from "./props/paper";

const EYES = 0x6890ff;

/** A page pressed over the face, with ink running from both eyes. */
const weeping: Material = inked(
  paper,
  (x, y) => stamped(0, 0.37, 0.13)(x, y) || (y < 0.1 && stripe(x + 0.19, 0.38) < 0.1 && running(0.02, 0.9, 0.06)(x, y)),
);

const ARM: Arm = { elbow: [2.05, 0.3, 0], wrist: [2.85, 1.15, -0.4], reach: 50 };

/** The records office: it is feathered with stamped forms, and has a stamp in each hand. */
export default {
  hue: 0xd8b478,
  eyes: EYES,
  palette: tones(0x1c1820, 0x585060, 0xb8a480),
  arm: ARM,
  smoke: 0.3,
  face: () => paint(withEyes(weeping, EYES), BLANK),
  crest: () =>
    times(3, (i) =>
      place({ at: [0.35 + i * 0.16, 0.34, -0.5 + i * 0.03], size: 0.36, roll: -i * 22 }, form(stamped(0, 0.1, 0.35))),
    ),
  stain: (cloth, [x, y]) => (y < x * x * 0.4 - 0.15 && running(-0.2, 1.8, 0.16)(x, y - x * x * 0.4) ? WET : cloth),
  matter: (side, seed) => [
    place({ at: [side * 2.92, 0.55, -0.9], roll: side * -10, pitch: 16, yaw: side * 14, size: 0.95 }, rubberStamp()),
    times(4, (i) => drop([side * (2.7 + i * 0.27), 0.2 - hash(i, seed) * 1.3, -1], 0.055)),
    times(26, (i) =>
      place(
        {
          at: add(alongArm(ARM, side, (i % 9) / 10), [
            side * hash(i, seed) * 0.3,
            -0.25 - Math.floor(i / 9) * 0.5,
            -0.6 + i * 0.012,
          ]),
          roll: side * (8 + hash(i, seed, 1) * 40),
          pitch: 14,
          size: 0.46,
        },
        form(stamped(0, -0.2, 0.32)),
      ),
    ),
    times(8, (i) =>
      place(
        {
          at: [side * (1.5 + hash(i, seed, 2) * 1.6), 1.2 + hash(i, seed, 3) * 1.1, 0.3],
          roll: i * 77,
          pitch: 25,
          size: 0.3,
        },
        form(stamped(0, 0, 0.4)),
      ),
    ),
  ],
  yaw: 10,
} satisfies Guise;
