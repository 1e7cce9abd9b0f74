import {
  clouds,
  mix,
  noise,
  type Parts,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  stuff,
  times,
  type Vec,
} from "../../recipe";
import { BLUSH, CHAMPAGNE, WEDDING } from "./palette";
import { cake, chair, confetti, fairyLights, flute, posy } from "./props/decor";
import { gentleman, lady } from "./props/guests";
import { blush, cream, gold, leaf, rose } from "./props/materials";

const parquet = stuff(([x, , z]) => ({
  color: rgb(
    (Math.floor((x + z) * 0.8) + Math.floor((x - z) * 0.8)) % 2 ? 0xc87c90 : 0xe8c8b8,
    0.3 + 0.25 * clouds(x * 3, z * 3),
  ),
  gloss: 0.45,
}));

const drapes = stuff(([x, , z]) => ({ color: rgb(0xffc8d0, 0.4 + 0.22 * Math.sin(z * 7 + noise(x, z) * 4)) }));

const table = (): Parts => [
  cream.lathe("0.86 0, 0.8 0.72, 0.76 0.76"),
  gold.rod("0 0.76, 0 1.3", 0.025),
  posy("0 1.45", 0.36),
  [-0.5, 0.45].map((x) => place({ at: [x, 0.76, -0.35], size: 0.22 }, flute())),
  [-55, 5, 60].map((yaw) => place({ yaw }, place({ at: [0, 0, -1.2] }, chair()))),
];

/** Roses that have come up through the floor and down from the roof, and every guest standing to look at you. */
function crowd(): Parts {
  const next = random(5);
  return [
    times(34, (i) =>
      posy([-2.9 + (i >> 1) * 0.36, i % 2 ? next(0.05, 0.3) : next(3.1, 3.4), next(2.2, 2.6)], next(0.24, 0.4)),
    ),
    times(8, (i) =>
      place(
        { at: [(i % 2 ? 1 : -1) * (2.25 + (i >> 1) * 0.22), 0.1, 2.7 + (i >> 1) * 0.75], size: 1.1 },
        i % 3 ? lady([rose, cream, leaf, blush][i >> 1], 0.34) : gentleman(),
      ),
    ),
    confetti("0 1.8 3", [3.2, 1.8, 1], 160, 0.05),
  ];
}

/** The same marquee serves the backdrop and, with `crowded`, its intrusion overlay. */
export function weddingBackdrop(crowded = false): Scene {
  return {
    palette: WEDDING,
    camera: { at: [0, 1.5, -1.2], aim: [0, 1.65, 10], fov: 50, blur: 0.002 },
    ambient: { color: rgb(0xffc4dc, 0.55), reach: 1 },
    fog: { depth: 22, color: ([x, y]) => mix(rgb(0x5c2844), rgb(0xb86880), smooth(0.6, 0, Math.hypot(x, y * 1.3))) },
    lights: [-1, 1].flatMap((side) =>
      [3, 8.5].map((z) => ({ at: [side * 2.9, 2.7, z] as Vec, color: rgb(CHAMPAGNE, 4.5), size: 0.2, haze: 0.001 })),
    ),
    motes: [{ count: 200, near: 2, far: 12, size: 0.007, streak: [0.01, 0.01, 0], glow: rgb(BLUSH, 0.6) }],
    parts: [
      parquet.box("0 -0.5 25", "30 1 60"),
      [-1, 1].map((side) => [
        drapes.box([[side * 5.8, 2, 15]], "0.1 4 36"),
        place({ at: [side * 2.9, 5, 15], roll: side * -24 }, drapes.box("0 0", "6.6 0.1 36")),
        times(4, (i) => place({ at: [side * 3.4, 0, 4.6 + i * 3.4] }, table())),
        times(6, (i) => fairyLights([0, 5.2, 5 + i * 3], [side * 5.6, 3.4, 3.4 + i * 3], 0.9, 24, 0.028)),
        times(3, (i) => [
          cream.rod(
            [
              [side * 4.7, 0, 5.6 + i * 4.5],
              [side * 4.7, 4.2, 5.6 + i * 4.5],
            ],
            0.08,
          ),
          times(6, (j) => posy([side * 4.7 + Math.sin(j * 2) * 0.12, 1.5 + j * 0.42, 5.4 + i * 4.5], 0.26)),
        ]),
      ]),
      place({ at: [0, 0, 19], size: 1.5 }, cake(6)),
      crowded ? crowd() : [],
    ],
  };
}
