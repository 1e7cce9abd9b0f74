import { add, type Point, radians, times, type Vec } from "./math";

/** A point, as "x y", "x y z" or numbers. */
export type Spot = string | Vec;
/** Points, as "x y, x y z, ..." or numbers. */
export type Path = string | readonly Vec[];
/** The corners of a flat shape, as "x y, x y, ..." or numbers. Any Z is ignored. */
export type Outline = string | readonly (Point | Vec)[];

function parse(text: string, dimensions: number): number[][] {
  return text.split(",").map((entry) => {
    const numbers = entry.trim().split(/\s+/).map(Number);
    if (numbers.length !== dimensions || numbers.some(Number.isNaN))
      throw new Error(`"${entry.trim()}" is not ${dimensions} numbers.`);
    return numbers;
  });
}

/** Reads "x y, x y, ...": the points of a `cutout` or an `outline`. */
export const profile = (text: Outline): readonly Point[] =>
  (typeof text === "string" ? parse(text, 2) : text).map(([x, y]) => [x, y]);

/** Reads "x y z, x y z, ...": the points of a `chain`. */
export const route = (text: string): Vec[] => parse(text, 3).map(([x, y, z]) => [x, y, z]);

/** Reads "x y z", or "x y" for a point at Z = 0. */
export const spot = (text: Spot): Vec =>
  typeof text === "string" ? route(text.trim().split(/\s+/).length === 2 ? `${text} 0` : text)[0] : text;

/** Reads a list of `spot`s, parted by commas. */
export const spots = (text: Path): readonly Vec[] => (typeof text === "string" ? text.split(",").map(spot) : text);

/** `count` points, each a `step` on from the last. */
export const row = (from: Spot, step: Spot, count: number): Vec[] =>
  times(count, (i) => add(spot(from), spot(step), i));

/** A point on an upright circle about the origin, at an angle in radians from +X toward +Y. */
export const wheel = (angle: number, radius: number, z = 0): Vec => [
  Math.cos(angle) * radius,
  Math.sin(angle) * radius,
  z,
];

/** A point on a level circle about the Y axis, at an angle in radians from +X toward +Z. */
export const orbit = (angle: number, radius: number, y = 0): Vec => [
  Math.cos(angle) * radius,
  y,
  Math.sin(angle) * radius,
];

/** The point `radius` from `centre`, at an angle counted from +X toward +Y. */
export const polar = (centre: Spot, radius: number, degrees: number): Vec =>
  add(spot(centre), wheel(radians(degrees), radius));
