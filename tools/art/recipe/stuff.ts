import {
  ball,
  blend,
  box,
  chain,
  cutout,
  disc,
  type Material,
  mix,
  type Outline,
  type Part,
  type Path,
  paint,
  place,
  profile,
  roughen,
  type Shape,
  type Spot,
  type Surface,
  spot,
  spots,
  times,
  type Vec,
} from "../engine";
import { lathe } from "../props/forms";

/** A material that makes its own shapes. */
export interface Stuff extends Material {
  /** The same stuff, but `other` at the points that `isMarked`: labels, stripes, windows. */
  where(isMarked: (point: Vec, normal: Vec) => boolean, other: Material): Stuff;
  /** The same stuff, with light of its own that depends on the point. */
  lit(glow: (point: Vec) => Vec): Stuff;
  shape(...shapes: (Shape | Shape[])[]): Part[];
  /** Straight lengths through the points, tapering to `endRadius`. A semicolon starts another rod. */
  rod(path: Path, radius: number, endRadius?: number): Part[];
  /** A `rod` with its corners rounded off. */
  curve(path: Path, radius: number, endRadius?: number): Part[];
  /** One ball at each point. Three radii make it an egg. */
  ball(path: Path, radius: number | Spot): Part[];
  /** One box at each point. */
  box(path: Path, size: Spot, round?: number): Part[];
  /** An outline in XY, `depth` thick, with its middle at `z`. */
  slab(outline: Outline, depth: number, round?: number, z?: number): Part[];
  /** One disc at each point, facing the camera. */
  disc(path: Path, radius: number, depth: number, hole?: number): Part[];
  /** One ring of round wire at each point, facing the camera. */
  ring(path: Path, radius: number, wire: number): Part[];
  /** "radius height" points, turned about an upright axis that stands on `at`. The axis closes the outline. */
  lathe(section: string, at?: Spot): Part[];
  /** Limbs, each a path and its two radii, melted together and made `rough`: animals, sacks, smoke. */
  blob(limbs: readonly [Path, number, number?][], rough?: number): Part[];
}

function torus([cx, cy, cz]: Vec, radius: number, wire: number): Shape {
  return {
    ...disc([cx, cy, cz], radius + wire, wire * 2),
    distance: (x, y, z) => Math.sqrt((Math.sqrt((x - cx) ** 2 + (y - cy) ** 2) - radius) ** 2 + (z - cz) ** 2) - wire,
  };
}

/** Cuts every corner, and keeps both ends. */
const rounded = (points: readonly Vec[]): Vec[] => [
  points[0],
  ...times(points.length - 1, (i) => [0.25, 0.75].map((t) => mix(points[i], points[i + 1], t)))
    .flat()
    .slice(1, -1),
  points[points.length - 1],
];

function turned(section: string): Shape {
  const points = profile(section),
    behind = -Math.max(...points.map(([radius]) => radius));
  return lathe([[behind, points[0][1]], ...points, [behind, points[points.length - 1][1]]]);
}

export function stuff(material: Material): Stuff {
  const shape = (...shapes: (Shape | Shape[])[]): Part[] => paint(material, ...shapes.flat());
  const each = (path: Path, make: (at: Vec) => Shape): Part[] => shape(...spots(path).map(make));
  const methods: Pick<Stuff, keyof Stuff> = {
    where: (isMarked, other) => stuff((p, n) => (isMarked(p, n) ? other : material)(p, n)),
    lit: (glow) => stuff((p, n) => ({ ...material(p, n), glow: glow(p) })),
    shape,
    rod: (path, radius, endRadius) => shape(chain(path, radius, endRadius)),
    curve: (path, radius, endRadius) => shape(...chain(rounded(rounded(spots(path))), radius, endRadius)),
    ball: (path, radius) => each(path, (at) => ball(at, radius)),
    box: (path, size, round = 0.01) => each(path, (at) => box(at, size, round)),
    slab: (outline, depth, round = 0.01, z = 0) => place({ at: [0, 0, z] }, shape(cutout(outline, depth, round))),
    disc: (path, radius, depth, hole) => each(path, (at) => disc(at, radius, depth, hole)),
    ring: (path, radius, wire) => each(path, (at) => torus(at, radius, wire)),
    lathe: (section, at = "0 0") => place({ at: spot(at) }, shape(turned(section))),
    blob(limbs, rough = 0) {
      const melted = blend(0.08, ...limbs.flatMap(([path, radius, end]) => chain(path, radius, end)));
      return shape(rough ? roughen(melted, rough, [9, 9, 9]) : melted);
    },
  };
  return Object.assign((point: Vec, normal: Vec): Surface => material(point, normal), methods);
}
