import { add, dot, scale, sub, times, unit, type Vec } from "./math";
import { flatten, type Part, type Parts, type Surface } from "./scene";
import { type Bounds, enclose } from "./shapes";

export interface Hit {
  distance: number;
  point: Vec;
  normal: Vec;
  surface: Surface;
}
export interface Tracer {
  hit(from: Vec, direction: Vec): Hit | undefined;
  blocked(from: Vec, direction: Vec, limit: number): boolean;
}
interface Bounded extends Bounds {
  part: Part;
}

export const FAR = 5000;
const { max, min } = Math;
const toWorld = ({ axes }: Part, v: Vec): Vec => add(add(scale(axes[0], v[0]), axes[1], v[1]), axes[2], v[2]);

export function bound(part: Part): Bounded {
  const pick = (corner: number, axis: number): number => ((corner >> axis) & 1 ? part.shape.max : part.shape.min)[axis];
  return {
    part,
    ...enclose(times(8, (c) => add(part.origin, toWorld(part, [pick(c, 0), pick(c, 1), pick(c, 2)]), part.size))),
  };
}

/** A bounding-box tree in depth-first order: six bounds, then the node to skip to on a miss. */
function buildTree(parts: Part[]): { nodes: Float64Array; leaves: (Part | undefined)[] } {
  const nodes: number[] = [],
    leaves: (Part | undefined)[] = [];
  const bounds = (items: Bounded[]): Bounds => enclose(items.flatMap((item) => [item.min, item.max]));
  const cost = (items: Bounded[]): number => {
    const b = bounds(items),
      [w, h, d] = sub(b.max, b.min);
    return (w * h + h * d + d * w) * items.length;
  };
  const grow = (items: Bounded[]): void => {
    const b = bounds(items),
      start = nodes.length;
    nodes.push(...b.min, ...b.max, 0);
    leaves.push(items.length === 1 ? items[0].part : undefined);
    if (items.length > 1) {
      const splits = [0, 1, 2].flatMap((axis) => {
        const sorted = items.toSorted((p, q) => p.min[axis] + p.max[axis] - q.min[axis] - q.max[axis]);
        return [0, 0.25, 0.5, 0.75, 1]
          .map((share) => 1 + Math.round(share * (items.length - 2)))
          .map((n) => [sorted.slice(0, n), sorted.slice(n)]);
      });
      const costs = splits.map(([left, right]) => cost(left) + cost(right));
      splits[costs.indexOf(min(...costs))].forEach(grow);
    }
    nodes[start + 6] = leaves.length;
  };
  grow(parts.map(bound));
  return { nodes: Float64Array.from(nodes), leaves };
}

/** Distance along the ray to one part, or `limit` on a miss. Marches only inside the part's bounds. */
function march({ shape, origin, axes, size }: Part, from: Vec, direction: Vec, limit: number): number {
  const a = (from[0] - origin[0]) / size,
    b = (from[1] - origin[1]) / size,
    c = (from[2] - origin[2]) / size;
  const u = axes[0],
    v = axes[1],
    w = axes[2];
  const x = a * u[0] + b * u[1] + c * u[2],
    y = a * v[0] + b * v[1] + c * v[2],
    z = a * w[0] + b * w[1] + c * w[2];
  const dx = dot(direction, u),
    dy = dot(direction, v),
    dz = dot(direction, w);
  const x0 = (shape.min[0] - x) / dx,
    y0 = (shape.min[1] - y) / dy,
    z0 = (shape.min[2] - z) / dz;
  const x1 = (shape.max[0] - x) / dx,
    y1 = (shape.max[1] - y) / dy,
    z1 = (shape.max[2] - z) / dz;
  const exit = min(max(x0, x1), max(y0, y1), max(z0, z1), limit / size);
  let t = max(min(x0, x1), min(y0, y1), min(z0, z1), 0);
  for (let step = 0; step < 90 && t < exit; step++) {
    const d = shape.fillsBounds ? 0 : shape.distance(x + dx * t, y + dy * t, z + dz * t);
    if (d <= t * 3e-4) return t * size;
    t += d;
  }
  return limit;
}

function describe(part: Part, point: Vec, distance: number): Hit {
  const offset = scale(sub(point, part.origin), 1 / part.size);
  const x = dot(offset, part.axes[0]),
    y = dot(offset, part.axes[1]),
    z = dot(offset, part.axes[2]);
  const e = (distance * 2e-4 + 1e-5) / part.size,
    field = part.shape.distance;
  const a = field(x + e, y - e, z - e),
    b = field(x - e, y - e, z + e),
    c = field(x - e, y + e, z - e),
    d = field(x + e, y + e, z + e);
  const normal = unit(toWorld(part, [a - b - c + d, c + d - a - b + 1e-12, b + d - a - c]));
  return { distance, point, normal, surface: part.material([x, y, z], normal) };
}

export function createTracer(parts: Parts): Tracer {
  const { nodes, leaves } = buildTree(flatten(parts));
  let found: Part | undefined;
  function cast(from: Vec, direction: Vec, limit: number, stopAtFirst: boolean): number {
    const x = from[0],
      y = from[1],
      z = from[2],
      ix = 1 / direction[0],
      iy = 1 / direction[1],
      iz = 1 / direction[2];
    const sx = ix < 0 ? 3 : 0,
      sy = iy < 0 ? 3 : 0,
      sz = iz < 0 ? 3 : 0;
    found = undefined;
    for (let i = 0; i < leaves.length; ) {
      const n = i * 7;
      const x0 = (nodes[n + sx] - x) * ix,
        y0 = (nodes[n + 1 + sy] - y) * iy,
        z0 = (nodes[n + 2 + sz] - z) * iz;
      const x1 = (nodes[n + 3 - sx] - x) * ix,
        y1 = (nodes[n + 4 - sy] - y) * iy,
        z1 = (nodes[n + 5 - sz] - z) * iz;
      if (
        x1 < 0 ||
        y1 < 0 ||
        z1 < 0 ||
        x0 > y1 ||
        x0 > z1 ||
        y0 > x1 ||
        y0 > z1 ||
        z0 > x1 ||
        z0 > y1 ||
        x0 > limit ||
        y0 > limit ||
        z0 > limit
      ) {
        i = nodes[n + 6] | 0;
        continue;
      }
      const part = leaves[i++];
      const t = part ? march(part, from, direction, limit) : limit;
      if (t < limit) {
        limit = t;
        found = part;
        if (stopAtFirst) break;
      }
    }
    return limit;
  }
  return {
    blocked: (from, direction, limit) => cast(from, direction, limit, true) < limit,
    hit(from, direction) {
      const distance = cast(from, direction, FAR, false);
      return found && describe(found, add(from, direction, distance), distance);
    },
  };
}
