import {
  box,
  clouds,
  hash,
  type Material,
  mix,
  neon,
  type Parts,
  paint,
  place,
  random,
  rgb,
  type Scene,
  smooth,
  stripe,
  times,
} from "../../recipe";
import { DAYLIGHT, RECORDS } from "./palette";
import { bottle, drawers, rubberStamp } from "./props/office";
import { form, japanned, manila, oak, pile, running, stamped, WET } from "./props/paper";

const HALF = 4.2;
const WINDOWS = [4.6, 8.6, 12.6, 16.6];

const linoleum =
  (isWet: boolean): Material =>
  ([x, , z]) => {
    if (isWet && clouds(x * 0.9, z * 1.3) > 0.47) return { ...WET, gloss: 0.4 };
    const isPale = (Math.floor(x / 0.6) + Math.floor(z / 0.6)) % 2 === 0;
    return { color: rgb(isPale ? 0x9c7c50 : 0x74542e, 0.4 + 0.7 * clouds(x * 2, z * 2)) };
  };

/** Drawers, with ink running out of each tier if `isWet`. */
const archive =
  (along: 0 | 2, isWet: boolean): Material =>
  (p, n) => {
    const tier = Math.ceil(p[1] / 1.6);
    const isLeaking = isWet && clouds(p[along] * 0.9, tier * 9) > 0.45;
    return isLeaking && running(tier * 1.6 - 0.12, 1.3, 0.11)(p[along] + tier, p[1]) ? WET : drawers(0.55, along)(p, n);
  };

/** The left wall: piers of drawers between tall windows, whose blinds cut the sun into bars. */
const windowWall = (isWet: boolean): Parts => [
  paint(
    archive(2, isWet),
    box([-HALF, 0.6, 12], [0.3, 1.2, 30]),
    box([-HALF, 6.6, 12], [0.3, 3, 30]),
    ...[0.6, ...WINDOWS].map((z) => box([-HALF, 3, z + 2], [0.32, 6, 1.5])),
    box([-HALF, 3, 0], [0.32, 6, 4]),
    box([-HALF, 3, 23], [0.32, 6, 8]),
  ),
  WINDOWS.map((z) => times(15, (i) => manila.box([[-HALF, 1.3 + i * 0.26, z]], "0.04 0.13 2.5", 0))),
];

const desk = (): Parts => [
  oak.box("0 0.76", "1.9 0.06 0.95", 0),
  paint(drawers(0.6, 0), box([-0.6, 0.37, 0], [0.6, 0.74, 0.85]), box([0.6, 0.37, 0], [0.6, 0.74, 0.85])),
  pile("-0.6 0.79 0.1", 14, 0.42),
  pile("0.62 0.79 0.15", 8, 0.42),
  place({ at: [0.05, 0.79, -0.25], size: 0.2, yaw: 20 }, rubberStamp()),
  place({ at: [-0.22, 0.79, -0.1], size: 0.17 }, bottle()),
];

function loosePages(): Parts {
  const next = random(4);
  return times(48, () => {
    const [angle, z] = [next(0, 6.28), next(2.2, 4.5)];
    const at = [Math.cos(angle) * z * next(0.72, 1.05), 1.9 + Math.sin(angle) * z * next(0.5, 0.72), z] as const;
    const pose = { at, size: next(0.2, 0.36), roll: next(0, 360), yaw: next(-10, 60), pitch: next(-40, 40) };
    return place(pose, form(stamped(0, -0.1, 0.4)));
  });
}

/** The same hall serves the backdrop and, with `isWet`, its intrusion overlay. */
export function recordsBackdrop(isWet = false): Scene {
  return {
    palette: RECORDS,
    camera: { at: [0.2, 1.6, -1], aim: [0, 2, 10], fov: 52 },
    ambient: { color: rgb(0xe0c8a4, isWet ? 0.5 : 0.34), reach: 1.2 },
    fog: { depth: 26, color: ([x]) => mix(rgb(0x4a341c), rgb(0x8c6c40), smooth(0.3, -0.5, x)) },
    sky: () => rgb(DAYLIGHT, 2.2),
    lights: [
      { at: [-60, 26, -6], color: rgb(DAYLIGHT, 2.6), size: 0.25, sun: true, haze: 0.005 },
      { at: [-1.5, 3, 0.5], color: rgb(DAYLIGHT, 3), size: 0.6 },
    ],
    motes: [{ count: 420, near: 2, far: 11, size: 0.004, streak: [0.004, 0.004, 0], glow: rgb(DAYLIGHT, 0.2) }],
    parts: [
      paint(linoleum(isWet), box([0, -0.5, 12], [HALF * 2, 1, 30])),
      paint(([, , z]) => ({ color: rgb(0x54381c, 0.4 + stripe(z, 2)) }), box([0, 7.2, 12], [HALF * 2, 0.4, 30])),
      paint(archive(0, isWet), box([0, 4, 22], [HALF * 2, 8, 0.4])),
      paint(archive(2, isWet), box([HALF, 4, 12], [0.6, 8, 30])),
      windowWall(isWet),
      times(26, (i) => {
        const at = [
          HALF - 0.5,
          0.4 * (1 + Math.floor(hash(i, 1) * 11)),
          0.55 * (7 + Math.floor(hash(i, 2) * 16)),
        ] as const;
        return place({ at }, oak.box("0 0", "0.6 0.3 0.48", 0), manila.box("0.04 0.14", "0.5 0.16 0.4", 0));
      }),
      times(4, (i) => [-1, 1].map((side) => place({ at: [side * 2.5, 0, 3.2 + i * 3.8], yaw: side * 6 }, desk()))),
      times(7, (i) => pile([i % 2 ? 3.4 : -3.6, 0, 4.4 + i * 1.3], 22 + ((i * 7) % 13), 0.62)),
      times(4, (i) =>
        place(
          { at: [0, 4.9, 6 + i * 4] },
          japanned.rod("0 0, 0 2.2", 0.012),
          japanned.lathe("0.4 0, 0.08 0.24"),
          neon(DAYLIGHT, 1.2).ball("0 -0.02", 0.09),
        ),
      ),
      isWet ? loosePages() : [],
    ],
  };
}
