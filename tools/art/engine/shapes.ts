import { add, clamp, sub, type Vec } from "./math";
import { clouds } from "./noise";
import { type Outline, type Path, profile, type Spot, spot, spots } from "./points";

export interface Bounds {
  min: Vec;
  max: Vec;
}

/** A signed distance field and the box that contains it. */
export interface Shape extends Bounds {
  distance(x: number, y: number, z: number): number;
  /** The shape is exactly its bounds, so rays need not march it. */
  fillsBounds?: boolean;
}

const { abs, max, min, sqrt } = Math;
const ONE: Vec = [1, 1, 1];
const around = (centre: Vec, half: Vec): Bounds => ({ min: sub(centre, half), max: add(centre, half) });
const extrude = (a: number, b: number): number => min(max(a, b), 0) + sqrt(max(a, 0) ** 2 + max(b, 0) ** 2);

export function enclose(points: readonly Vec[], margin = 0): Bounds {
  const corner = (pick: typeof min): Vec =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]);
  return { min: add(corner(min), ONE, -margin), max: add(corner(max), ONE, margin) };
}

export function box(at: Spot, sides: Spot, round = 0): Shape {
  const centre = spot(at),
    size = spot(sides);
  const [cx, cy, cz] = centre,
    w = size[0] / 2,
    h = size[1] / 2,
    d = size[2] / 2;
  return {
    ...around(centre, [w, h, d]),
    fillsBounds: round === 0,
    distance(x, y, z) {
      const a = abs(x - cx) - w + round,
        b = abs(y - cy) - h + round,
        c = abs(z - cz) - d + round;
      return min(max(a, b, c), 0) + sqrt(max(a, 0) ** 2 + max(b, 0) ** 2 + max(c, 0) ** 2) - round;
    },
  };
}

export function ball(at: Spot, radius: number | Spot): Shape {
  const centre = spot(at);
  const [cx, cy, cz] = centre,
    [w, h, d] = typeof radius === "number" ? [radius, radius, radius] : spot(radius);
  return {
    ...around(centre, [w, h, d]),
    distance(x, y, z) {
      const a = (x - cx) / w,
        b = (y - cy) / h,
        c = (z - cz) / d,
        k = sqrt(a * a + b * b + c * c);
      return (k * (k - 1)) / (sqrt((a / w) ** 2 + (b / h) ** 2 + (c / d) ** 2) + 1e-9);
    },
  };
}

/** A tapered capsule: arms, pipes, icicles, spires. */
export function limb(start: Spot, end: Spot, radius: number, endRadius = radius): Shape {
  const from = spot(start),
    to = spot(end);
  const [ax, ay, az] = from,
    [dx, dy, dz] = sub(to, from),
    inverse = 1 / (dx * dx + dy * dy + dz * dz);
  return {
    ...enclose([from, to], max(radius, endRadius)),
    distance(x, y, z) {
      const a = x - ax,
        b = y - ay,
        c = z - az,
        t = clamp((a * dx + b * dy + c * dz) * inverse);
      return sqrt((a - dx * t) ** 2 + (b - dy * t) ** 2 + (c - dz * t) ** 2) - radius - (endRadius - radius) * t;
    },
  };
}

/** Limbs joining a list of points: cables, fingers, railings. A semicolon starts another chain. */
export function chain(path: Path, radius: number, endRadius = radius): Shape[] {
  if (typeof path === "string") return path.split(";").flatMap((stroke) => chain(spots(stroke), radius, endRadius));
  const at = (i: number): number => radius + ((endRadius - radius) * i) / (path.length - 1);
  return path.slice(1).map((point, i) => limb(path[i], point, at(i), at(i + 1)));
}

/** A cylinder whose axis runs along Z. A `hole` radius makes it a ring. */
export function disc(at: Spot, radius: number, depth: number, hole = 0): Shape {
  const centre = spot(at);
  const [cx, cy, cz] = centre,
    round = min(depth, radius - hole) * 0.15;
  return {
    ...around(centre, [radius, radius, depth / 2]),
    distance(x, y, z) {
      const r = sqrt((x - cx) ** 2 + (y - cy) ** 2);
      return extrude(max(r - radius, hole ? hole - r : -9e9) + round, abs(z - cz) - depth / 2 + round) - round;
    },
  };
}

/** Signed distance to a closed 2D outline. Materials also use it to paint decals. */
export function outline(corners: Outline): (x: number, y: number) => number {
  const points = profile(corners);
  const flat = Float64Array.from([...points, points[0]].flat());
  return (x: number, y: number) => {
    let nearest = 1e18,
      sign = 1;
    for (let i = 0; i < flat.length - 2; i += 2) {
      const ex = flat[i + 2] - flat[i],
        ey = flat[i + 3] - flat[i + 1],
        a = x - flat[i],
        b = y - flat[i + 1];
      const t = clamp((a * ex + b * ey) / (ex * ex + ey * ey));
      nearest = min(nearest, (a - ex * t) ** 2 + (b - ey * t) ** 2);
      if (b >= 0 !== b >= ey && a < (ex * b) / ey) sign = -sign;
    }
    return sign * sqrt(nearest);
  };
}

/** A side view drawn in XY and given thickness along Z. The quickest way to a good silhouette. */
export function cutout(corners: Outline, depth: number, round = 0): Shape {
  const points = profile(corners),
    side = outline(points),
    half = depth / 2;
  return {
    ...enclose(
      points.flatMap(([x, y]): Vec[] => [
        [x, y, -half],
        [x, y, half],
      ]),
      round,
    ),
    distance: (x, y, z) => extrude(side(x, y), abs(z) - half) - round,
  };
}

/** Melts shapes together over `softness`. */
export function blend(softness: number, ...given: (Shape | Shape[])[]): Shape {
  const shapes = given.flat();
  const bounds = Float64Array.from(shapes.flatMap((s) => [...s.min, ...s.max]));
  return {
    ...enclose(
      shapes.flatMap((s) => [s.min, s.max]),
      softness / 2,
    ),
    distance(x, y, z) {
      let d = 1e9;
      for (let i = 0; i < shapes.length; i++) {
        const n = i * 6,
          reach = max(d, 0) + softness;
        if (bounds[n] - x > reach || bounds[n + 1] - y > reach || bounds[n + 2] - z > reach) continue;
        if (x - bounds[n + 3] > reach || y - bounds[n + 4] > reach || z - bounds[n + 5] > reach) continue;
        const e = shapes[i].distance(x, y, z),
          h = max(softness - abs(d - e), 0);
        d = min(d, e) - (h * h) / (4 * softness);
      }
      return d;
    },
  };
}

export function carve(shape: Shape, hole: Shape, softness = 1e-4): Shape {
  return {
    min: shape.min,
    max: shape.max,
    distance(x, y, z) {
      const d = shape.distance(x, y, z),
        e = -hole.distance(x, y, z),
        h = max(softness - abs(d - e), 0);
      return max(d, e) + (h * h) / (4 * softness);
    },
  };
}

/** Reflects the +X half of a shape onto -X. */
export const mirror = (shape: Shape): Shape => ({
  min: [-shape.max[0], shape.min[1], shape.min[2]],
  max: shape.max,
  distance: (x, y, z) => shape.distance(abs(x), y, z),
});

/** Roughens a surface. Unequal frequencies give cloth folds or wind-cut snow. */
export function roughen(shape: Shape, depth: number, grain: Spot): Shape {
  const [fx, fy, fz] = spot(grain);
  return {
    ...enclose([shape.min, shape.max], depth / 2),
    distance(x, y, z) {
      const d = shape.distance(x, y, z);
      return d > depth ? d - depth / 2 : (d + (clouds(x * fx, y * fy, z * fz, 3) - 0.5) * depth) * 0.55;
    },
  };
}

/** Raises a relief, at most `highest`, on the -Z side of a shape: faces, masks, carvings. */
export function emboss(shape: Shape, highest: number, relief: (x: number, y: number) => number): Shape {
  return {
    min: add(shape.min, [0, 0, -highest]),
    max: shape.max,
    distance(x, y, z) {
      const plain = shape.distance(x, y, z);
      return plain > highest * 1.3
        ? plain - highest
        : shape.distance(x, y, z + relief(x, y) * clamp(z / shape.min[2] / 0.6)) * 0.55;
    },
  };
}
