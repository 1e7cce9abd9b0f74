import { ball, carve, cutout, hash, type Parts, paint, place, rgb, spots, stripe, times } from "../../../engine";
import { BLANK, withEyes } from "../../../journey/walker/face";
import { bone, metal, steel, stuff } from "../../../recipe";
import { GOLD, IVORY } from "../palette";
import { ebony, gilt, laser, marble } from "./gallery";

/** An urn, 1.5 tall, in ivory with gilt bands. */
export function urn(): Parts {
  const glaze = stuff(([x, y, z]) => {
    const wave = Math.sin(Math.atan2(x, z) * 12);
    const isGilt = Math.abs(y - 0.8 - wave * 0.07) < 0.03 || stripe(y - 0.62, 0.37) < 0.02;
    return { color: isGilt ? rgb(GOLD, 0.8) : Math.abs(y - 0.8) < 0.17 ? rgb(0x1a120c) : rgb(IVORY, 0.75), gloss: 0.4 };
  });
  return [
    glaze.lathe("0.24 0, 0.14 0.12, 0.26 0.3, 0.42 0.6, 0.47 0.85, 0.4 1.03, 0.17 1.17, 0.15 1.35, 0.28 1.5"),
    [-1, 1].map((side) =>
      gilt.curve(
        [
          [side * 0.16, 1.32, 0],
          [side * 0.45, 1.48, 0],
          [side * 0.58, 1.25, 0],
          [side * 0.4, 1, 0],
        ],
        0.03,
      ),
    ),
  ];
}

/** Plate armour, 2.1 tall. Asleep it leans on its sword, and awake it swings it. */
export function armour(isAwake: boolean): Parts {
  const plate = metal(0xd8ccb4);
  const sword = [
    steel.slab("-0.05 0.12, 0.05 0.12, 0.045 1, 0 1.15, -0.045 1", 0.015),
    gilt.rod("-0.2 0.11, 0.2 0.11", 0.025),
    gilt.rod("0 0.1, 0 -0.14", 0.03),
  ];
  const arms = isAwake
    ? ["-0.32 1.55, -0.62 1.62 -0.1, -0.6 1.95 -0.2", "0.32 1.55, 0.58 1.35 -0.15, 0.7 1.45 -0.45"]
    : ["-0.32 1.55, -0.4 1.25 -0.05, -0.05 1.2 -0.3", "0.32 1.55, 0.4 1.25 -0.05, 0.05 1.2 -0.3"];
  return [
    plate.lathe("0.3 0.88, 0.19 1.12, 0.28 1.4, 0.24 1.58, 0.1 1.66"),
    gilt.lathe("0.22 1.08, 0.21 1.15"),
    plate.lathe("0.17 1.66, 0.155 1.72, 0.17 1.92, 0.11 2.03, 0.01 2.08"),
    (isAwake ? laser : ebony).box("0 1.88 -0.13", "0.22 0.03 0.1"),
    gilt.rod("0 1.7 -0.165, 0 1.85 -0.175", 0.016),
    gilt.curve("0 2.05, 0.03 2.24 0.05, 0.2 2.22 0.15, 0.28 2 0.2", 0.05, 0.02),
    gilt.ball("-0.32 1.56, 0.32 1.56", "0.17 0.12 0.16"),
    arms.map((path) => [plate.rod(path, 0.085, 0.06), gilt.ball(spots(path).slice(1), 0.082)]),
    [-1, 1].map((side) => {
      const x = side * (isAwake ? 0.3 : 0.15);
      return [
        plate.rod(
          [
            [side * 0.13, 0.95, 0],
            [x, 0.52, -0.04],
            [x * 1.15, 0.06, 0],
            [x * 1.3, 0.04, -0.2],
          ],
          0.12,
          0.05,
        ),
        gilt.ball([[x, 0.52, -0.07]], 0.095),
      ];
    }),
    place(isAwake ? { at: [-0.6, 1.95, -0.2], roll: -72 } : { at: [0, 1.15, -0.32], roll: 180 }, sword),
  ];
}

export const banded = stuff((p, n) => (stripe(p[1], 0.11) < 0.024 ? ebony : gilt)(p, n));

/** A gilt coffin, 2.1 tall, on its feet. */
export const coffin = (): Parts => [
  gilt.slab("-0.24 0, 0.24 0, 0.22 0.2, 0.44 1.3, 0.36 1.5, -0.36 1.5, -0.44 1.3, -0.22 0.2", 0.3, 0.06),
  banded.slab(
    "-0.44 1.5, -0.26 1.28, -0.14 1.28, -0.14 1.55, 0.14 1.55, 0.14 1.28, 0.26 1.28, 0.44 1.5, 0.3 1.98, 0 2.08, -0.3 1.98",
    0.36,
    0.04,
    -0.03,
  ),
  place({ at: [0, 1.72, -0.24], size: 0.42 }, paint(withEyes(gilt, 0x000000), BLANK)),
  banded.rod("0 1.47 -0.3, 0 1.33 -0.32", 0.04),
  banded.rod("-0.36 0.92 -0.22, 0.14 1.18 -0.27", 0.055),
  banded.rod("0.36 0.92 -0.22, -0.14 1.18 -0.29", 0.055),
  banded.box("0 0.45 -0.2", "0.16 0.75 0.05"),
];

/** A tyrannosaur's skull, 2 long and facing -X, with its jaw dropped by `gape` degrees. */
export function skull(gape: number): Parts {
  const holes = [
    ball([0.42, 0.52, 0], [0.13, 0.18, 9]),
    ball([-0.08, 0.38, 0], [0.22, 0.14, 9]),
    ball([-0.75, 0.36, 0], [0.1, 0.05, 9]),
    ball([0.76, 0.36, 0], [0.07, 0.19, 9]),
  ];
  const upper = cutout(
    "-1 0.1, -0.96 0.42, -0.6 0.55, 0 0.66, 0.35 0.85, 0.8 0.76, 0.98 0.3, 0.9 0, 0.4 0.1, -0.4 0.04",
    0.3,
    0.06,
  );
  const teeth = (y: number, by: number): Parts =>
    times(9, (i) =>
      marble.rod(
        [
          [i * 0.14 - 0.93, y, -0.17],
          [i * 0.14 - 0.9, y + by * (0.7 + 0.5 * hash(i)) * (1 - i * 0.04), -0.17],
        ],
        0.045,
        0.004,
      ),
    );
  return [
    bone.shape(holes.reduce((shape, hole) => carve(shape, hole, 0.06), upper)),
    ebony.slab("-0.9 0.2, -0.85 0.42, 0.4 0.76, 0.85 0.62, 0.85 0.12", 0.04),
    teeth(0.05, -0.28),
    place(
      { at: [0.85, 0, 0], roll: gape },
      place(
        { at: [-0.85, 0, 0] },
        bone.slab("-0.9 -0.28, 0.2 -0.24, 0.9 -0.05, 0.85 -0.35, 0.3 -0.5, -0.8 -0.42", 0.24, 0.04),
        teeth(-0.25, 0.18),
      ),
    ),
    gape > 0 ? laser.ball("0.42 0.52 -0.1", 0.065) : [],
  ];
}
