import { neon, type Parts, place, polar, type Stuff, spots, times } from "../../../recipe";
import { bow, posy } from "./decor";
import { cream, rose, tails } from "./materials";

/** Everyone has set like a figure on a cake: white sugar, with two holes for eyes. */
const head = (y: number): Parts => [
  cream.ball([[0, y, 0]], "0.105 0.135 0.11"),
  cream.rod(
    [
      [0, y - 0.2, 0],
      [0, y, 0],
    ],
    0.045,
  ),
  neon(0x200810, 1).ball(
    [
      [-0.042, y, -0.095],
      [0.042, y, -0.095],
    ],
    "0.022 0.028 0.014",
  ),
];

/** A guest in a morning coat and top hat, 2 tall, facing the camera. Each arm is a path from the shoulder. */
export const gentleman = (arms = ["-0.22 1.38, -0.3 1.1, -0.27 0.85", "0.22 1.38, 0.3 1.1, 0.27 0.85"]): Parts => [
  tails.blob([
    ["0 0.85, 0 1.28", 0.15, 0.17],
    ["-0.18 1.38, 0.18 1.38", 0.075],
  ]),
  tails.rod("-0.1 0, -0.08 0.85", 0.055, 0.09),
  tails.rod("0.12 0, 0.08 0.85", 0.055, 0.09),
  arms.map((arm) => [tails.rod(arm, 0.06, 0.045), cream.ball(spots(arm).slice(-1), 0.052)]),
  cream.slab("-0.08 1.45, 0.08 1.45, 0 1.08", 0.04, 0.005, -0.16),
  bow(rose, "0 1.43 -0.2", 0.07),
  posy("0.14 1.32 -0.16", 0.055),
  head(1.63),
  tails.lathe("0.19 0, 0.19 0.02, 0.11 0.025, 0.125 0.26", "0 1.7"),
  rose.lathe("0.12 0, 0.122 0.05", "0 1.725"),
];

/** A guest in a long dress, with a hat whose brim has this radius, or none. */
export const lady = (
  dress: Stuff,
  brim: number,
  arms = ["-0.17 1.34, -0.3 1.12, -0.05 1.02 -0.2", "0.17 1.34, 0.3 1.12, 0.05 1.02 -0.2"],
): Parts => [
  dress.lathe("0.5 0, 0.43 0.35, 0.3 0.75, 0.11 1.02"),
  dress.blob([
    ["0 1.03, 0 1.26", 0.1, 0.14],
    ["-0.15 1.34, 0.15 1.34", 0.07],
  ]),
  arms.map((arm) => dress.rod(arm, 0.048, 0.036)),
  cream.ball(
    times(9, (i) => polar("0 1.4 -0.14", 0.09, 190 + i * 20)),
    0.017,
  ),
  head(1.57),
  brim
    ? place(
        { at: [0, 1.67, 0], roll: 12, pitch: 10 },
        dress.lathe(`${brim} -0.02, ${brim} 0, 0.13 0.03, 0.11 0.13`),
        posy([0.1, 0.1, -0.16], brim * 0.38),
      )
    : [],
];
