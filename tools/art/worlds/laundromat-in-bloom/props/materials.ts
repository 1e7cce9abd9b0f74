import { clouds, hash, type Material, mix, noise, rgb, scale, smooth, stripe } from "../../../engine";
import { plain, type Stuff, stuff } from "../../../recipe";
import { ACID, MAGENTA } from "../palette";

export const chrome = plain(0xaab8b4, 0.85);
export const rubber = plain(0x101615, 0.15);

/** Baked paint, with damp running down it. */
export const enamel = (hex: number): Stuff =>
  stuff(([x, y, z]) => {
    const runs = smooth(0.5, 0.8, clouds(x * 16, y * 2.2, z * 16)),
      chips = smooth(0.7, 0.74, clouds(x * 22, y * 22, z * 22));
    return { color: mix(scale(rgb(hex), 1 - runs * 0.55), rgb(0x3a2a1c), chips * 0.8), gloss: 0.3 };
  });

/** Cloth, banded in a second colour every `period` along Y. */
export const cloth = (hex: number, band = hex, period = 0.08): Stuff =>
  stuff(([x, y, z]) => ({
    color: scale(rgb(stripe(y, period) < period * 0.2 ? band : hex), 0.65 + 0.5 * noise(x * 190, y * 190, z * 190)),
  }));

/** Another material under luminous mold. `cover` runs from 0 (a trace) to 1 (half gone); `grain` is blots a metre. */
export const moldy = (under: Material, cover: number, grain = 2): Stuff =>
  stuff((p, n) => {
    const [x, y, z] = scale(p, grain),
      clean = under(p, n);
    const depth = clouds(x + 5, y, z, 5) - 0.7 + cover * 0.2;
    if (depth < -0.03) return clean;
    const fur = noise(x * 34, y * 34, z * 34),
      grown = smooth(-0.02, 0.01, depth + (fur - 0.5) * 0.04);
    const hue = rgb(noise(x * 0.5, y * 0.5 + 3, z * 0.5) > 0.62 ? ACID : MAGENTA);
    return {
      color: mix(clean.color, rgb(0x24101f), grown),
      glow: scale(hue, grown * (smooth(0.035, 0, depth) * fur * 0.5 + smooth(0.72, 0.9, fur) * 0.7 + 0.02)),
      gloss: (clean.gloss ?? 0) * (1 - grown),
    };
  });

export const linoleum = stuff(([x, , z]) => {
  const stain = clouds(x * 1.1, z * 1.1),
    isDark = (Math.floor(x / 0.36) + Math.floor(z / 0.36)) & 1;
  return {
    color: scale(rgb(isDark ? 0x1b3833 : 0x9cb8a8), 0.3 + stain * 0.8),
    gloss: 0.3 + 0.5 * smooth(0.55, 0.42, stain),
  };
});

/** Glazed wall tiles, `size` high, on a wall that faces along X or Z. */
export const tiles = (size = 0.15): Stuff =>
  stuff(([x, y, z], n) => {
    const along = Math.abs(n[0]) > 0.5 ? z : x,
      isGrout = Math.min(stripe(along, size), stripe(y, size)) < size * 0.035;
    const shade = (0.75 + 0.25 * hash(Math.floor(along / size), Math.floor(y / size))) * (0.3 + clouds(along, y * 0.6));
    const glaze = y > 1.5 && y < 1.65 ? 0x1f5a50 : 0x8fcdb4;
    return { color: scale(rgb(isGrout ? 0x2a443c : glaze), shade) };
  });
