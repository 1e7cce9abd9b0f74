import { cutout, type Material, type Parts, paint, place, profile, random, times, type Vec } from "../engine";

/** Tumbling flakes, up to `largest` across, scattered about `centre` and thickest near it. */
export function debris(material: Material, count: number, centre: Vec, reach: Vec, largest: number): Parts {
  const next = random(count);
  const offset = (axis: number): number => centre[axis] + (next() - next()) * reach[axis];
  return times(count, () =>
    place(
      {
        at: [offset(0), offset(1), offset(2)],
        yaw: next(0, 180),
        roll: next(0, 180),
        size: largest * (0.2 + 0.8 * next() ** 3),
      },
      paint(material, cutout(profile("-0.5 -0.3, 0.5 -0.15, 0.3 0.3, -0.2 0.4"), 0.2)),
    ),
  );
}
