import { clouds, mix, type Point, rgb, type Scene, smooth, type Vec } from "../engine";

/** Ash and bone: the colours of the pictures that appear in every world. */
export const NEUTRAL = [0x050508, 0x141c2c, 0x42526a, 0x9a9aa0, 0xe8dcc4, 0xffffff].map((hex) => rgb(hex));
export const DOORLIGHT = 0xffe4b8;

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
