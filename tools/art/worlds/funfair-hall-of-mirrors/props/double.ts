import { neon, type Parts } from "../../../recipe";
import { ACID } from "../palette";
import { shadow } from "./glass";

export const eyes = (y: number, z: number, apart: number, size: number): Parts =>
  neon(ACID, 5).ball(`${-apart} ${y} ${z}, ${apart} ${y} ${z}`, `${size} ${size * 0.55} ${size * 0.5}`);

/** A reflection with nobody before it, 1.75 m tall and facing -Z. It may raise a hand to the glass. */
export const double = (isWaving: boolean): Parts => [
  shadow.blob([
    ["0 0.92, 0 1.32", 0.15, 0.17],
    ["-0.17 1.39, 0.17 1.39", 0.07],
    ["0 1.45, 0 1.58", 0.04],
    ["0 1.61, 0 1.66", 0.09, 0.1],
    ["-0.22 1.37, -0.29 1.08, -0.3 0.78", 0.055, 0.035],
    [isWaving ? "0.22 1.37, 0.42 1.24, 0.44 1.6 -0.05" : "0.22 1.37, 0.29 1.08, 0.3 0.78", 0.055, 0.04],
    ["-0.09 0.88, -0.12 0.45, -0.12 0.04", 0.085, 0.045],
    ["0.09 0.88, 0.12 0.45, 0.12 0.04", 0.085, 0.045],
  ]),
  eyes(1.65, -0.1, 0.042, 0.026),
];
