import { enclose, type Outline, outline, profile, type Shape, times, type Vec } from "../engine";

/** Spins a closed profile of "radius height" points about the Y axis. */
export function lathe(points: Outline, round = 0): Shape {
  const section = profile(points);
  const side = outline(section);
  const corners = section.flatMap(([r, y]): Vec[] => [
    [-r, y, -r],
    [r, y, r],
  ]);
  return { ...enclose(corners, round), distance: (x, y, z) => side(Math.sqrt(x * x + z * z), y) - round };
}

/** An upright cylinder from height `from` to height `to`. */
export const drum = (radius: number, from: number, to: number): Shape =>
  lathe([
    [-radius / 2, from],
    [radius, from],
    [radius, to],
    [-radius / 2, to],
  ]);

/** Points along a curve, for a `chain`: `at` goes from 0 to 1. */
export const curve = (count: number, point: (at: number) => Vec): Vec[] => times(count, (i) => point(i / (count - 1)));

/** A string that sags between two points. */
export const slack = (from: Vec, to: Vec, sag: number, count: number): Vec[] =>
  curve(count, (t) => [
    from[0] + (to[0] - from[0]) * t,
    from[1] + (to[1] - from[1]) * t - sag * 4 * t * (1 - t),
    from[2] + (to[2] - from[2]) * t,
  ]);
