import { clouds, cracks, type Material, mix, rgb, scale, smooth, stripe, type Vec } from "../../../engine";
import { BONE, EMERALD, MOSS } from "../palette";

export const brass: Material = ([x, y, z]) => ({
  color: rgb(0xd9a04a, 0.3 + 1.2 * clouds(x * 9, y * 9, z * 9)),
  gloss: 0.6,
});

export const timber: Material = ([x, y, z]) => ({ color: rgb(0xc9853f, 0.3 + 1.3 * clouds(x * 4, y * 4, z * 20)) });

export const ivory: Material = ([x, y, z]) => ({
  color: mix(rgb(0x8a7458), BONE, smooth(0.25, 0.5, clouds(x * 16, y * 4, z * 16))),
  gloss: 0.2,
});

/** Dark flagstones, `width` across, with whatever `light` shines up through them. */
export const paving =
  (width: number, light?: (x: number, z: number) => Vec): Material =>
  ([x, , z]) => ({
    color: rgb(
      0x35335a,
      (0.3 + clouds(x / width, z / width)) * (0.3 + smooth(0.02, 0.07, cracks(x / width, z / width))),
    ),
    gloss: 0.25,
    glow: light?.(x, z),
  });

/** 1 on a web of ragged lines about `spacing` apart, and 0 between them. */
export function nerves(x: number, y: number, spacing: number, width = 0.04): number {
  const u = x / spacing,
    v = y / spacing,
    wander = clouds(u * 3, v * 3) * 0.5;
  return smooth(width, 0, cracks(u + wander, v - wander));
}

/** Terraced stone skin. `stir` from 0 to 1 lights the veins beneath it. */
export const skin =
  (stir: number): Material =>
  ([x, y, z], n) => {
    const patch = clouds(x * 3, y * 3, z * 3, 5);
    const ledge = 0.8 + 0.2 * smooth(0, 0.01, stripe(z + patch * 0.16, 0.045));
    const vein =
      nerves(y + x * 0.6, z + x, 0.3) *
      smooth(0.66 - stir * 0.24, 0.74 - stir * 0.2, clouds(x * 1.5 + 4, y * 1.5, z * 1.5, 2));
    return {
      color: scale(mix(BONE, MOSS, smooth(0.52, 0.58, patch) * smooth(0.2, 0.8, n[1])), ledge * (0.4 + patch * 0.7)),
      glow: rgb(EMERALD, vein * (0.3 + stir * 2)),
    };
  };
