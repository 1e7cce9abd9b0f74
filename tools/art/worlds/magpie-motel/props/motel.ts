import {
  ball,
  box,
  chain,
  cutout,
  glowing,
  limb,
  type Material,
  noise,
  type Parts,
  paint,
  place,
  rgb,
  route,
  smooth,
  times,
  type Vec,
} from "../../../engine";
import { numeral } from "../../../props/numeral";
import { gunmetal } from "../../../recipe";
import { GOLD, LAMP, NEON, SHEEN } from "../palette";
import { faded, gold, stucco } from "./materials";

const LETTERS = [
  ["-0.35 -0.5 0, -0.35 0.5 0, 0 -0.15 0, 0.35 0.5 0, 0.35 -0.5 0"],
  [
    "-0.15 -0.5 0, -0.33 -0.3 0, -0.33 0.3 0, -0.15 0.5 0, 0.15 0.5 0, 0.33 0.3 0, 0.33 -0.3 0, 0.15 -0.5 0, -0.15 -0.5 0",
  ],
  ["-0.35 0.5 0, 0.35 0.5 0", "0 0.5 0, 0 -0.5 0"],
  ["0.3 0.5 0, -0.3 0.5 0, -0.3 -0.5 0, 0.3 -0.5 0", "-0.3 0 0, 0.18 0 0"],
  ["-0.3 0.5 0, -0.3 -0.5 0, 0.3 -0.5 0"],
];
const NEON_BIRD =
  "-1.3 0.2 0, -0.3 0.3 0, 0.1 0.62 0, 0.25 0.92 0, 0.45 1 0, 0.85 0.85 0, 0.56 0.74 0, 0.5 0.35 0, 0.2 0.08 0, -0.3 0.14 0, -1.3 0.2 0";

/** The roadside sign, 8.6 m tall: five red letters down a board, a neon magpie, and an arrow of bulbs. */
export function motelSign(): Parts {
  const board: Material = ([x, y]) => ({
    color: rgb(0x401818),
    glow: rgb(NEON, 0.07 * smooth(0.8, 0, Math.abs(x)) * (0.5 + noise(x * 5, y * 5))),
  });
  const bulbs = route("1 7 0, 1 2.5 0, 0.7 2 0, -1.2 2 0");
  return [
    paint(gunmetal, limb([-0.3, 0, 0.1], [-0.3, 3, 0.1], 0.07), limb([0.3, 0, 0.1], [0.3, 3, 0.1], 0.07)),
    paint(board, box([0, 4.95, 0.1], [1.35, 5, 0.25], 0.1)),
    LETTERS.map((strokes, i) =>
      place(
        { at: [0, 6.8 - i * 0.93, -0.08], size: 0.7 },
        paint(glowing(rgb(0xff4a38, 9)), ...strokes.flatMap((stroke) => chain(stroke, 0.055))),
      ),
    ),
    place({ at: [0.1, 7.55, 0] }, paint(glowing(rgb(SHEEN, 6)), ...chain(NEON_BIRD, 0.035))),
    paint(faded(0xb8791c, 3), ...chain(bulbs, 0.17)),
    place({ at: [-1.2, 2, 0] }, paint(glowing(rgb(GOLD, 0.9)), cutout("0 0.42, -0.7 0, 0 -0.42", 0.3))),
    paint(
      glowing(rgb(0xffd98a, 9)),
      ...times(13, (i) => ball([1, 7 - i * 0.37, -0.16], 0.06)),
      ...times(6, (i) => ball([0.7 - i * 0.35, 2, -0.16], 0.06)),
    ),
  ];
}

export const ROOM_WIDTH = 3.2;

/** Rooms along +X from the origin, with their doors at z = 0 and a neon-edged canopy over the walk. */
export function motelRow(rooms: number): Parts {
  const span = rooms * ROOM_WIDTH;
  const curtain =
    (gain: number): Material =>
    ([x, y]) => ({ color: rgb(0x10282c), glow: rgb(0xffa84a, gain * (0.6 + 0.3 * Math.sin(x * 38)) * (y - 0.6)) });
  return [
    paint(stucco, box([span / 2, 1.4, 2], [span, 2.8, 4])),
    paint(faded(0x8a8478, 2), box([span / 2, 0.05, -0.8], [span, 0.14, 1.6])),
    paint(faded(0x2a5a5a, 2), box([span / 2, 2.9, 1.2], [span + 0.6, 0.3, 5.8])),
    paint(glowing(rgb(SHEEN, 4)), limb([-0.3, 2.86, -1.74], [span + 0.3, 2.86, -1.74], 0.022)),
    times(rooms, (i) =>
      place(
        { at: [i * ROOM_WIDTH, 0, 0] },
        paint(
          faded(0xe8dcc0, 4),
          box([0.8, 1.12, 0], [1.1, 2.24, 0.05]),
          box([2.25, 1.6, 0], [1.32, 1.12, 0.05]),
          box([2.25, 1.6, 0], [0.04, 1.1, 0.12]),
          limb([1.5, 0, -1.5], [1.5, 2.8, -1.5], 0.045),
        ),
        paint(faded(0xc83c2c, 3), box([0.8, 1.1, 0], [0.94, 2.1, 0.08])),
        paint(curtain(i % 3 === 2 ? 0.02 : 1), box([2.25, 1.6, 0], [1.2, 1, 0.08])),
        paint(gold, ball([1.17, 1.05, -0.08], 0.04)),
        place({ at: [0.8, 1.72, -0.05], size: 0.24 }, numeral(i + 1, gold)),
        paint(glowing(rgb(LAMP, 8)), ball([0.8, 2.68, -0.5], 0.07)),
      ),
    ),
  ];
}

/** Poles 7 m tall, 14 m apart along +X from the origin, with two slack wires between them. */
export const powerLine = (poles: number): Parts =>
  times(poles, (i) =>
    place(
      { at: [i * 14, 0, 0] },
      paint(
        gunmetal,
        limb([0, 0, 0], [0, 7, 0], 0.11),
        limb([0, 6.4, -0.9], [0, 6.4, 0.9], 0.06),
        ...[-0.8, 0.8].flatMap((z) =>
          chain(
            times(9, (j): Vec => [j * 1.75, 6.5 - (j * (8 - j)) / 22, z]),
            0.018,
          ),
        ),
      ),
    ),
  );
