import type { Point, Vec } from "./math";

function parse(text: string, dimensions: number): number[][] {
  return text.split(",").map((entry) => {
    const numbers = entry.trim().split(/\s+/).map(Number);
    if (numbers.length !== dimensions || numbers.some(Number.isNaN))
      throw new Error(`"${entry.trim()}" is not ${dimensions} numbers.`);
    return numbers;
  });
}

/** Reads "x y, x y, ...": the points of a `cutout` or an `outline`. */
export const profile = (text: string): Point[] => parse(text, 2).map(([x, y]) => [x, y]);

/** Reads "x y z, x y z, ...": the points of a `chain`. */
export const route = (text: string): Vec[] => parse(text, 3).map(([x, y, z]) => [x, y, z]);
