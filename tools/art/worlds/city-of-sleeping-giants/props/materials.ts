import { clouds, cracks, mix, rgb, type Stuff, scale, smooth, stripe, stuff, type Vec } from "../../../recipe";
import { BONE, EMERALD, MOSS } from "../palette";

export const brass = stuff(([x, y, z]) => ({
  color: mix(rgb(0x7a6438), rgb(0xd09c4c), smooth(0.3, 0.55, clouds(x * 9, y * 9, z * 9))),
  gloss: 0.9,
}));

export const timber = stuff(([x, y, z]) => ({
  color: rgb(0xb07c48, 0.25 + smooth(0.3, 0.7, clouds(x * 5, y * 14, z * 20))),
}));

export const ivory = stuff(([x, y, z]) => ({
  color: mix(rgb(0x8a7458), BONE, smooth(0.25, 0.5, clouds(x * 16, y * 4, z * 16))),
  gloss: 0.2,
}));

/** Dark flagstones, `width` across, with whatever `light` shines up through them. */
export const paving = (width: number, light?: (x: number, z: number) => Vec): Stuff =>
  stuff(([x, , z]) => ({
    color: rgb(
      0x35335a,
      (0.3 + clouds(x / width, z / width)) * (0.3 + smooth(0.02, 0.07, cracks(x / width, z / width))),
    ),
    gloss: 0.25,
    glow: light?.(x, z),
  }));

/** 1 on a web of ragged lines about `spacing` apart, and 0 between them. */
export function nerves(x: number, y: number, spacing: number, width = 0.04): number {
  const u = x / spacing,
    v = y / spacing,
    wander = clouds(u * 3, v * 3) * 0.5;
  return smooth(width, 0, cracks(u + wander, v - wander));
}

const STONE = rgb(0xbab2cc);

/** Terraced stone skin. `stir` from 0 to 1 lights the veins beneath it. */
export const skin = (stir: number): Stuff =>
  stuff(([x, y, z], n) => {
    const patch = clouds(x * 3, y * 3, z * 3, 5);
    const step = smooth(0.004, 0.012, stripe(z + patch * 0.16, 0.045));
    const garden = smooth(0.5, 0.56, patch) * smooth(-0.1, 0.5, n[1]) * step;
    const vein =
      nerves(y + x * 0.6, z + x, 0.3) *
      smooth(0.66 - stir * 0.24, 0.74 - stir * 0.2, clouds(x * 1.5 + 4, y * 1.5, z * 1.5, 2));
    return {
      color: scale(mix(STONE, MOSS, garden), (0.8 + 0.2 * step) * (0.3 + patch * 0.9)),
      glow: rgb(EMERALD, vein * (0.3 + stir * 2)),
    };
  });
