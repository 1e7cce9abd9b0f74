import {
  box,
  cutout,
  glowing,
  hash,
  mix,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  times,
  type Vec,
} from "../../engine";
import { debris } from "../../props/debris";
import { doorLeaf } from "../../props/doorway";
import { airship } from "../../worlds/city-of-sleeping-giants/props/airship";
import { house, tower } from "../../worlds/city-of-sleeping-giants/props/buildings";
import { sleeper } from "../../worlds/city-of-sleeping-giants/props/sleeper";
import { lifebelt, lighthouse } from "../../worlds/fog-ferry-terminal/props/harbour";
import { bench, clock } from "../../worlds/fog-ferry-terminal/props/terminal";
import { clump } from "../../worlds/laundromat-in-bloom/props/fungus";
import { chair, swirl, washer } from "../../worlds/laundromat-in-bloom/props/machines";
import { suitcase } from "../../worlds/magpie-motel/props/loot";
import { motelSign, powerLine } from "../../worlds/magpie-motel/props/motel";
import { lantern, lanternString } from "../../worlds/night-market-hatchery/props/market";
import { car } from "../../worlds/whiteout-parking-garage/props/car";
import { shard } from "../../worlds/whiteout-parking-garage/props/winter";
import { clod, maelstrom, rubble, shoePrint, trodden } from "./ground";
import { TEAR, WAKE } from "./palette";

const STRIDE = 4.2;

function trail(x: number, z: number): number {
  const step = Math.round((z - 7.4) / STRIDE);
  const side = step % 2 ? -1 : 1;
  return Math.abs(x) > 3 || step < 0 ? 1 : shoePrint((x * side - 0.75) / 2.6, (z - 7.4 - step * STRIDE) / 3);
}

/** The paving, thrown up on both sides of the trail like the wash of a ship. */
function wash(): Parts {
  const next = random(4);
  return times(260, (i) => {
    const [side, z, up] = [i % 2 ? 1 : -1, 7 + 75 * next() ** 1.8, next() ** 2.5];
    const at: Vec = [side * (3.3 + z * 0.13 + next(0, 2) + up * z * 0.2), up * z * 0.17 - 0.1, z];
    return place(
      {
        at,
        roll: side * (next(10, 35) + up * 70),
        yaw: next(-40, 40),
        pitch: next(-25, 25),
        size: next(0.5, 1.2) * (1 - up * 0.6) * (0.8 + z * 0.03),
      },
      paint(rubble, cutout("-0.7 0, -0.6 0.14, 0.7 0.14, 0.55 0", 1)),
    );
  });
}

/** Something from every world, each still with its own light on. */
const wreckage = (): Parts => [
  place({ at: [-23.5, 9, 48], roll: 20, yaw: -12, size: 6 }, sleeper(0.6)),
  place({ at: [-27, 23.5, 52], roll: 16 }, place({ size: 3.6 }, clod()), place({ size: 0.62 }, lighthouse())),
  place({ at: [9.6, 0.1, 19.5], roll: -15, yaw: 16, size: 0.95 }, motelSign()),
  place(
    { at: [27, 24, 62], roll: -17, size: 2.3 },
    place({ size: 2.4 }, clod()),
    place({ at: [0.6, 0, 0] }, tower(1.3, 3.4, 3, 0.5)),
    [-1.3, -0.2].map((x, i) => place({ at: [x, 0.2, -1], yaw: 15 }, house(2 + i, i))),
  ),
  place({ at: [-6, 0.7, 12.5], roll: -19, yaw: 32, pitch: -8, size: 0.85 }, car(0x4a7a9c, { lit: true, snowy: 0.3 })),
  times(6, (i) =>
    place({ at: [-5.2 + i * 0.26, 0, 8.4 + hash(i)], roll: 25 - i * 13, size: 0.5 + hash(i, 2) * 0.7 }, shard()),
  ),
  place({ at: [4.3, 0.05, 9], roll: -16, yaw: 24, size: 1.25 }, washer({ glass: swirl(0x7fffd0, 1.6), mold: 0.4 })),
  clump([3.7, 0, 8.3], 0.6, 0xb8ff2a, 5, 0.6),
  lanternString([-13, 7.5, 17], [-6, 14.5, 25], 7, 0.55),
  place({ at: [6.6, 6.6, 17], roll: 30, yaw: 25, size: 1.1 }, clock()),
  place({ at: [-8, 7.4, 30], roll: 35, yaw: 40, size: 1.3 }, bench()),
  place({ at: [8, 5.5, 32], roll: -25, yaw: 30, size: 1.6 }, doorLeaf(rubble)),
  place({ at: [-24, 42, 120], roll: 28, size: 5 }, airship()),
  place({ at: [9, -1, 48], yaw: -50, pitch: -14 }, powerLine(3)),
  times(14, (i) =>
    place(
      {
        at: [(i % 2 ? 1 : -1) * (20 + i * 4), -2, 120 + hash(i) * 40],
        roll: (i % 2 ? -1 : 1) * (8 + hash(i, 4) * 24),
        size: 2.4,
      },
      tower(2, 4 + hash(i, 1) * 6, i, 0.3),
    ),
  ),
];

/** What is left tears loose, and wheels round the edge of the view. */
function whirl(): Parts {
  const next = random(9);
  const things = [
    chair(0xc87850),
    suitcase(0xa8602c),
    lifebelt(),
    place({ size: 0.5 }, lantern(0xff3d22)),
    place({ size: 0.55 }, doorLeaf(rubble)),
    place({ size: 0.6 }, clock()),
  ];
  return times(300, (i) => {
    const [turn, z] = [next(0, 6.28), next(5, 11)];
    const [x, y] = [Math.cos(turn), Math.sin(turn)];
    const out = (next(0.76, 1.08) * z) / Math.cbrt(Math.abs(x) ** 3 + Math.abs(y) ** 3);
    const at: Vec = [x * out * 0.68, Math.max(0.2, 1.9 + z * 0.15 + y * out * 0.47), z];
    const pose = { at, roll: turn * 57 + next(60, 120), yaw: next(-50, 50), pitch: next(-40, 40) };
    if (i < 26) return place(pose, things[i % things.length]);
    const splinter = cutout("-1 0, 0.2 0.22, 1 0.05, 0 -0.2", 0.08);
    return place(
      { ...pose, size: i % 3 ? next(0.1, 0.55) : next(0.04, 0.16) },
      paint(i % 3 ? rubble : glowing(rgb(TEAR, 2.5)), splinter),
    );
  });
}

/** The same set serves the backdrop and, with `unravelling`, its intrusion overlay. */
export function wakeBackdrop(unravelling = false): Scene {
  return {
    palette: WAKE,
    camera: { at: [0, 1.9, 0], aim: [0, 3.4, 10], fov: 50 },
    ambient: { color: rgb(0x9880a8, 0.36), reach: 1.5 },
    fog: { depth: 170, color: ([x]) => mix(rgb(0xe89078, 0.7), rgb(0x50182c), smooth(0, 0.55, Math.abs(x))) },
    sky: maelstrom(0.3, unravelling ? 1.25 : 0.8),
    lights: [
      { at: [0, 45, 100], color: rgb(0xffc8a8, 1.8), size: 3, sun: true },
      { at: [0, 0.7, 10], color: rgb(TEAR, 8), size: 0.4 },
      { at: [-4.3, 0.7, 10.6], color: rgb(0xffd8a0, 0.6), size: 0.2, haze: 0.012 },
      { at: [-12, 9, 38], color: rgb(0xffd0b0, 120), size: 1 },
    ],
    motes: [
      {
        count: unravelling ? 1600 : 450,
        near: 2,
        far: 14,
        size: 0.006,
        streak: [0.03, 0.03, 0],
        glow: rgb(TEAR, 0.35),
      },
    ],
    parts: [
      paint(trodden(trail, 0.7), box([0, -0.5, 200], [900, 1, 420])),
      paint(glowing(rgb(TEAR, 9)), box([0, 5, 130], [4, 10, 0.1])),
      wash(),
      wreckage(),
      debris(rubble, 150, [-17, 14, 40], [12, 13, 8], 1.3),
      debris(rubble, 151, [17, 15, 42], [12, 13, 8], 1.3),
      unravelling ? whirl() : [],
    ],
  };
}
