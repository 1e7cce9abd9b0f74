import { box, hash, type Material, type Parts, paint, place, random, times, unit, type Vec } from "../../../engine";
import { createTracer } from "../../../engine/tracer";
import { tower } from "./buildings";

/** A patch of the XZ plane. */
type Plot = readonly [left: number, near: number, right: number, far: number];

/** Drops up to `count` things onto the upward faces of `ground`. */
export function settle(
  ground: Parts,
  count: number,
  [left, near, right, far]: Plot,
  build: (at: Vec, seed: number) => Parts,
): Parts {
  const tracer = createTracer(ground),
    next = random(count);
  return times(count, (i) => {
    const hit = tracer.hit([next(left, right), 400, next(near, far)], unit([1e-4, -1, 1e-4]));
    return hit && hit.normal[1] > 0.55 ? build(hit.point, i) : [];
  });
}

/** Builds towers for `settle`: most are low, and a few reach `tallest`. */
export const towers =
  (size: number, tallest: number, tone = 1, roll = 0) =>
  (at: Vec, seed: number): Parts =>
    place(
      { at, size, yaw: 25, roll: roll * hash(seed, 7) },
      tower(2.2 + hash(seed, 8) * 1.6, 3 + hash(seed, 9) ** 4 * tallest, seed, tone),
    );

export const land = (material: Material): Parts => paint(material, box([0, -1, 900], [3000, 2, 2000]));
