import { clouds, cracks, mix, mottled, noise, rgb, type Stuff, smooth, stripe, stuff } from "../../../recipe";
import { GOLD } from "../palette";

/** Paint or cloth that has seen many guests. `grain` is the number of blotches in a metre. */
export const faded = (hex: number, grain = 14, gloss = 0.15): Stuff =>
  mottled(hex, 0.35, 1.1, [grain, grain, grain], gloss);

/** The tracer has no metal, so bands of glow that follow the normal stand in for its reflections. */
const metal = (dark: number, bright: number): Stuff =>
  stuff((_, [x, y, z]) => ({
    color: rgb(bright, 0.45),
    glow: mix(rgb(dark, 0.12), rgb(bright, 0.75), smooth(0.1, 1, Math.sin(y * 3.4 - x * 2.2 + z * 0.4 + 0.5))),
    gloss: 0.5,
  }));
export const gold = metal(0xb86410, GOLD);
export const chrome = metal(0x3a5a60, 0xd8ece8);

export const wood = stuff(([x, y, z]) => ({
  color: mix(rgb(0x3a1c10), rgb(0x8a5028), clouds(x * 3, y * 50, z * 40)),
  gloss: 0.45,
}));

export const asphalt = stuff(([x, , z]) => {
  const wet = smooth(0.44, 0.54, clouds(x * 0.5, z * 0.7));
  const crack = smooth(0, 0.025, cracks(x * 0.9, z * 0.9));
  return {
    color: rgb(0x3c4648, (0.5 + noise(x * 60, z * 60) * 0.5) * (0.4 + 0.6 * crack)),
    gloss: (0.25 + 0.6 * wet) * smooth(34, 12, z),
  };
});

export const stucco = stuff(([x, y, z]) => ({
  color: rgb(y < 0.75 ? 0x2f7f7c : 0xe0ac8c, 0.4 + 0.8 * clouds(x * 3, y * 1.2, z * 3, 5)),
}));

export const wallpaper = stuff(([x, y]) => {
  const diamond = stripe(x, 0.24) / 0.05 + stripe(y + (Math.round(x / 0.24) % 2) * 0.15, 0.3) / 0.085 < 1;
  const color = diamond ? 0x6a7a54 : stripe(x + 0.12, 0.24) < 0.006 ? 0x3f7a74 : 0x245c5c;
  return { color: rgb(color, 0.4 + clouds(x * 4, y * 2)) };
});
