import { cutout, type Material, type Parts, paint, place, random, type Spot, spot, times } from "../recipe";

/** Tumbling flakes, up to `largest` across, scattered about `centre` and thickest near it. */
export function debris(material: Material, count: number, centre: Spot, reach: Spot, largest: number): Parts {
  const next = random(count);
  const offset = (axis: number): number => spot(centre)[axis] + (next() - next()) * spot(reach)[axis];
  return times(count, () =>
    place(
      {
        at: [offset(0), offset(1), offset(2)],
        yaw: next(0, 180),
        roll: next(0, 180),
        size: largest * (0.2 + 0.8 * next() ** 3),
      },
      paint(material, cutout("-0.5 -0.3, 0.5 -0.15, 0.3 0.3, -0.2 0.4", 0.2)),
    ),
  );
}
