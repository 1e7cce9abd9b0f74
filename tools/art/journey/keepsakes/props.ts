import { add, length, mix, noise, type Parts, place, rgb, smooth, spot, spots, stripe, sub, times } from "../../engine";
import { bone, type Stuff, stuff } from "../../recipe";

/** A fine chain along a path. */
export function fineChain(metalwork: Stuff, path: string): Parts {
  const points = spots(path);
  return points.slice(1).map((to, i) => {
    const count = Math.ceil(length(sub(to, points[i])) / 0.11);
    return metalwork.ring(
      times(count, (j) => mix(points[i], to, j / count)),
      0.045,
      0.016,
    );
  });
}

/** Lens glass of a colour, with two streaks of window across it. */
export const lens = (hex: number): Stuff =>
  stuff(([x, y]) => ({
    color: rgb(hex, 0.1),
    glow: add(
      rgb(hex, 0.12 + 0.35 * noise(x * 1.5, y * 2)),
      rgb(0xffffff, 0.45),
      smooth(0.07, 0.03, stripe(x - y * 0.7, 0.9)),
    ),
    gloss: 0.7,
  }));

/** Sews a dashed line onto a material wherever `seam` is 0. */
export const stitched = (base: Stuff, hex: number, seam: (x: number, y: number) => number): Stuff =>
  stuff((p, n) =>
    Math.abs(seam(p[0], p[1])) < 0.014 && stripe(p[0] + p[1] * 0.8, 0.11) < 0.036 ? { color: rgb(hex) } : base(p, n),
  );

/** Rungs of lace from one point to another, with a bow at the second. */
export function laces(from: string, to: string): Parts {
  const rungs = times(4, (i) => mix(spot(from), spot(to), i / 3));
  return [
    rungs.map((at) =>
      bone.curve([add(at, [-0.1, -0.12, -0.3]), add(at, [0, 0.06, -0.2]), add(at, [0, 0.06, 0.2])], 0.026),
    ),
    place(
      { at: spot(to) },
      bone.curve("0 0 -0.2, 0.3 0.3 -0.2, 0.45 0.1 -0.25, 0 0 -0.25, -0.15 -0.3 -0.4, -0.05 -0.55 -0.4", 0.022),
    ),
  ];
}
