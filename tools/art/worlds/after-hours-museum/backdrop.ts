import {
  box,
  carve,
  clouds,
  disc,
  type Light,
  mix,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  stuff,
  times,
} from "../../recipe";
import { GOLD, IVORY, MUSEUM } from "./palette";
import { armour, coffin, skull, urn } from "./props/collection";
import { chequers, column, ebony, frame, gilt, laser, plinth } from "./props/gallery";

const BAYS = times(7, (i) => 4.2 + i * 3.4);
const canvas = stuff(([x, y]) => ({
  color: rgb(0x8a6430, 0.05 + 1.2 * smooth(0.4, 0.7, clouds(x * 1.5, y * 3)) * smooth(-0.8, 0.8, y)),
}));

/** The beams are on, and two of the exhibits have come to look. */
function alarmed(): Parts {
  const next = random(5);
  return [
    times(18, (i) =>
      laser.rod(
        [
          [-4, next(-0.8, 4.2), 2 + i * 0.1],
          [4, next(-0.8, 4.2), 2 + i * 0.1],
        ],
        0.003,
      ),
    ),
    place({ at: [2, 2.6, 2.2], roll: 18, yaw: -15, size: 0.7 }, skull(24)),
    place({ at: [-1.85, -0.35, 1.9], yaw: -25, size: 0.85 }, armour(true)),
  ];
}

/** The same hall serves the backdrop and, once it `isAwake`, its intrusion overlay. */
export function museumBackdrop(isAwake = false): Scene {
  const spotlight = (x: number, z: number): Light => ({
    at: [x * 0.72, 6, z - 1.3],
    aim: [x, 1.2, z],
    cone: 17,
    color: rgb(IVORY, 46),
    size: 0.08,
    haze: 0.004,
  });
  return {
    palette: MUSEUM,
    camera: { at: [0, 1.5, -1.2], aim: [0, 1.9, 10], fov: 52 },
    ambient: { color: rgb(GOLD, 0.1), reach: 1 },
    fog: { depth: 26, color: ([x, y]) => mix(rgb(0x0a0603), rgb(0x584018), smooth(0.4, 0, Math.hypot(x, y - 0.08))) },
    lights: [
      ...[-1, 1].flatMap((side) => [spotlight(side * 3.2, 4.6), spotlight(side * 3.2, 9.3)]),
      { at: [0, 5, 15], color: rgb(GOLD, 14), size: 0.5 },
      { at: [0, 3.6, isAwake ? 0 : 2], color: rgb(IVORY, isAwake ? 6 : 3), size: 0.3 },
    ],
    motes: [{ count: 260, near: 2, far: 10, size: 0.005, streak: [0.005, 0.005, 0], glow: rgb(GOLD, 0.12) }],
    parts: [
      paint(chequers, box([0, -0.5, 25], [30, 1, 60])),
      BAYS.map((z) => gilt.shape(carve(disc([0, 6, z + 2.6], 4.2, 0.4, 3.6), box([0, 2, z + 2.6], [10, 8, 2])))),
      [-1, 1].map((side) => [
        ebony.box([[side * 5.4, 5, 20]], "0.4 10 50"),
        BAYS.map((z, i) => [
          place({ at: [side * 3.9, 0, z + 2.6] }, column()),
          place({ at: [side * 5.1, 3.7, z + 2], yaw: side * 90 }, frame(1.6, 1.9, canvas)),
          i < 3
            ? place(
                { at: [side * 3.2, 0, 4.6 + i * 4.7], yaw: side * 35 },
                plinth(0.9, 0.7),
                place({ at: [0, 0.7, 0] }, i === 1 ? urn() : side < 0 ? armour(false) : coffin()),
              )
            : [],
        ]),
      ]),
      ["-5 0.25 6, 5 0.5 8", "-5 0.6 9, 5 0.2 5.5"].map((path) => laser.rod(path, 0.004)),
      isAwake ? alarmed() : [],
    ],
  };
}
