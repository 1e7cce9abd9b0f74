import { box, carve, type Parts, place, rgb, stuff, times } from "../../../recipe";
import { car } from "../../whiteout-parking-garage/props/car";
import { black, chrome, redLight, speaker } from "./film";

/** A finned saloon, nose toward +X, with its tail lights on. */
export const cruiser = (hex: number, lit = false): Parts => [
  car(hex, { lit }),
  [-0.72, 0.72].map((z) => [
    stuff(() => ({ color: rgb(hex), gloss: 0.75 })).slab("-2.3 1.12, -2.15 0.7, -0.9 0.86", 0.08, 0.03, z),
    redLight.ball([[-2.26, 0.76, z * 0.92]], "0.1 0.11 0.15"),
  ]),
];

/** A post 1.3 tall, with a speaker hung on each side. */
export const speakerPost = (): Parts => [
  chrome.rod("0 0, 0 1.25", 0.03),
  [-0.15, 0.15].map((x) => place({ at: [x, 1.15, 0], size: 0.26 }, speaker())),
];

/** A man in a suit and hat, from the waist up: 2 tall, facing the camera. Light him from behind. */
export const matineeIdol = (): Parts => [
  black.slab("-0.62 0, -0.78 0.85, -0.66 1.02, -0.16 1.2, 0.16 1.2, 0.66 1.02, 0.78 0.85, 0.62 0", 0.3, 0.08),
  black.ball("0 1.48", "0.24 0.32 0.25"),
  place(
    { at: [0, 1.66, 0], roll: -10 },
    black.ball("0 0", "0.52 0.045 0.46"),
    black.shape(carve(box([0, 0.15, 0], [0.5, 0.32, 0.46], 0.1), box([0, 0.36, 0], [0.1, 0.16, 1], 0.04), 0.08)),
  ),
];

/** What came out of the screen: a horned lizard 2 tall, reaching toward -X. */
export const monster = (): Parts => [
  black.blob(
    [
      ["0.15 0.7, -0.05 1.35, -0.22 1.68", 0.36, 0.2],
      ["-0.2 1.76, -0.68 1.8", 0.2, 0.09],
      ["-0.2 1.6, -0.6 1.5", 0.12, 0.05],
      ["0.1 0.7 -0.2, -0.3 0.45 -0.3, -0.25 0.05 -0.4, -0.5 0.03 -0.45", 0.24, 0.09],
      ["0.25 0.7 0.1, 0.4 0.35 0.1, 0.35 0 0.1", 0.22, 0.13],
      ["-0.1 1.25 -0.2, -0.45 1.05 -0.3, -0.78 1.2 -0.3", 0.12, 0.06],
      ["0.3 0.65, 0.8 0.4, 1.15 0.6, 1.25 0.95", 0.24, 0.03],
    ],
    0.03,
  ),
  times(7, (i) =>
    black.rod(
      [
        [-0.1 + i * 0.085, 1.8 - i * 0.17, 0],
        [0.2 + i * 0.1, 2.02 - i * 0.19, 0],
      ],
      0.1,
      0,
    ),
  ),
  times(3, (i) =>
    black.rod(
      [
        [-0.78, 1.2, -0.3],
        [-0.98, 1.08 + i * 0.12, -0.3],
      ],
      0.035,
      0,
    ),
  ),
  times(4, (i) =>
    chrome.rod(
      [
        [-0.68 + i * 0.08, 1.73, -0.08],
        [-0.67 + i * 0.08, 1.62, -0.08],
      ],
      0.025,
      0,
    ),
  ),
  redLight.ball("-0.36 1.84 -0.15", "0.06 0.035 0.04"),
];
