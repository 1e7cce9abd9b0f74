import {
  ball,
  blend,
  chain,
  limb,
  type Material,
  type Parts,
  type Point,
  paint,
  place,
  route,
  times,
} from "../../../engine";
import { ivory } from "./materials";

/** A bone spike with its point at the origin and its knuckle 2 above. */
export const boneSpike = (): Parts =>
  paint(
    ivory,
    blend(
      0.12,
      limb([0, 0, 0], [0, 0.7, 0], 0.01, 0.1),
      limb([0, 0.75, 0], [0, 1.8, 0], 0.085, 0.13),
      ball([-0.16, 1.98, 0], 0.18),
      ball([0.16, 1.95, 0], 0.17),
    ),
  );

/** A straight run of heavy links. */
export function links(material: Material, from: Point, to: Point, count: number): Parts {
  const dx = to[0] - from[0],
    dy = to[1] - from[1],
    size = Math.hypot(dx, dy) / count;
  const link = paint(
    material,
    ...chain(route("-0.6 0 0, -0.4 0.28 0, 0.4 0.28 0, 0.6 0 0, 0.4 -0.28 0, -0.4 -0.28 0, -0.6 0 0"), 0.11),
  );
  return place(
    { at: [from[0], from[1], 0], roll: (Math.atan2(dy, dx) * 180) / Math.PI, size },
    times(count, (i) => place({ at: [i + 0.5, 0, 0], pitch: i % 2 ? 80 : 0 }, link)),
  );
}
