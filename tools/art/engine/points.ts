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

/** Reads "x y z", or "x y" for a point at Z = 0. */
export const spot = (text: string | Vec): Vec =>
  typeof text === "string" ? route(text.trim().split(/\s+/).length === 2 ? `${text} 0` : text)[0] : text;

/** Reads a list of `spot`s, parted by commas. */
export const spots = (text: string | readonly Vec[]): readonly Vec[] =>
  typeof text === "string" ? text.split(",").map(spot) : text;
