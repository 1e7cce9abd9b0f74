import { box, clouds, type Material, mix, type Point, paint, rgb, type Scene, smooth, type Vec } from "../engine";

/** Ash and bone: the colours of the pictures that appear in every world. */
export const NEUTRAL = [0x050508, 0x141c2c, 0x42526a, 0x9a9aa0, 0xe8dcc4, 0xffffff].map((hex) => rgb(hex));
export const DOORLIGHT = 0xffe4b8;

export const stone: Material = ([x, y, z]) => ({ color: rgb(0x555a63, 0.1 + 1.3 * clouds(x * 4, y * 4, z * 4)) });

export const ash: Material = ([x, , z]) => ({
  color: rgb(0x555a63, 0.4 + clouds(x * 3, z * 3)),
  gloss: 0.6 * smooth(0.55, 0.42, clouds(x, z * 2)),
});

/** Air that glows with `color` in the direction `[x, y]`, to stand a silhouette against. */
export const halo = (color: Vec, [cx, cy]: Point = [0, 0], radius = 0.5): Scene["fog"] => ({
  depth: 24,
  color: ([x, y]) =>
    mix(
      rgb(0x0e1626),
      color,
      smooth(radius, 0, Math.hypot(x - cx, (y - cy) * 1.4)) ** 1.5 * (0.6 + 0.8 * clouds(x * 6, y * 14)),
    ),
});

/** A wet ash plain that belongs to no world, framed for a figure at the origin. Dust takes the `accent`. */
export function nowhere(accent: number, { parts, ...scene }: Pick<Scene, "parts" | "lights"> & Partial<Scene>): Scene {
  return {
    palette: NEUTRAL,
    camera: { at: [0, 0.55, -4.4], aim: [0, 0.92, 0], fov: 30 },
    ambient: { color: rgb(0x56648a, 0.3), reach: 1 },
    fog: halo(rgb(0x4d6280)),
    motes: [{ count: 260, near: 2, far: 9, size: 0.006, streak: [0.02, 0.02, 0], glow: rgb(accent, 0.08) }],
    ...scene,
    parts: [paint(ash, box([0, -0.5, 0], [200, 1, 200])), parts],
  };
}
