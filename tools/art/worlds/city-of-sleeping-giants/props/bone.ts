import {
  ball,
  blend,
  chain,
  cutout,
  disc,
  limb,
  type Material,
  mirror,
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
    ...chain("-0.6 0 0, -0.4 0.28 0, 0.4 0.28 0, 0.6 0 0, 0.4 -0.28 0, -0.4 -0.28 0, -0.6 0 0", 0.11),
  );
  return place(
    { at: [from[0], from[1], 0], roll: (Math.atan2(dy, dx) * 180) / Math.PI, size },
    times(count, (i) => place({ at: [i + 0.5, 0, 0], pitch: i % 2 ? 80 : 0 }, link)),
  );
}

/** An anchor of bone, 1.7 high, centred on the origin. */
export function boneAnchor(): Parts {
  const knobs = route("0.42 0.44 0, 0.42 0.32 0").map((at) => ball(at, 0.085));
  const half = blend(
    0.05,
    limb([0, -0.7, 0], [0, 0.55, 0], 0.12, 0.08),
    limb([0, 0.38, 0], [0.4, 0.38, 0], 0.055),
    ...knobs,
    ...chain("0 -0.76 0, 0.3 -0.7 0, 0.55 -0.52 0, 0.68 -0.25 0", 0.12, 0.05),
    cutout("0.5 -0.3, 0.73 0, 0.8 -0.38", 0.06, 0.015),
  );
  return paint(ivory, mirror(half), disc([0, 0.72, 0], 0.18, 0.09, 0.1));
}
