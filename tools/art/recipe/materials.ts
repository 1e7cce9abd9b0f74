import { clouds, dot, glowing, matte, mix, noise, rgb, type Spot, smooth, spot, unit, type Vec } from "../engine";
import { type Stuff, stuff } from "./stuff";

/** Halfway between the key light and the camera: a face that looks this way catches a highlight. */
const SHINE = unit([-0.45, 0.5, -0.75]);
const stains = ([x, y, z]: Vec, scale: number): number => clouds(x * scale, y * scale, z * scale + 3);

/** Tarnished metal. The tracer has no highlights, so they are painted on by the way that a face turns. */
export const metal = (hex: number, tarnish = 0x241c14): Stuff =>
  stuff((p, n) => {
    const shine = smooth(0.8, 1, dot(n, SHINE)) ** 2,
      scratches = noise(p[0] * 9 + p[1] * 14, p[1] * 90 - p[0] * 50, p[2] * 30);
    const clean = rgb(hex, (0.32 + 1.5 * shine + 0.5 * smooth(0.5, 1, n[1])) * (0.75 + 0.5 * scratches));
    return { color: mix(clean, rgb(tarnish), 0.8 * smooth(0.48, 0.68, stains(p, 4.5))), gloss: 0.55 };
  });

/** Grimy paint, chipped down to rust. */
export const enamel = (hex: number): Stuff =>
  stuff((p) => ({
    color: mix(rgb(hex, 0.15 + 1.2 * stains(p, 2.5)), rgb(0x38200f), smooth(0.62, 0.66, stains(p, 8))),
    gloss: 0.3,
  }));

/** Anything dull and mottled: cloth, card, fur, stone. */
export const cloth = (hex: number): Stuff =>
  stuff((p) => ({
    color: rgb(hex, (0.1 + 1.3 * stains(p, 4)) * (0.8 + 0.4 * noise(p[0] * 60, p[1] * 60, p[2] * 60))),
  }));

/** Self-lit. It lights nothing else, so pair a large one with a lamp. */
export const neon = (hex: number, gain = 2.5): Stuff => stuff(glowing(rgb(hex, gain)));

/** One colour all over. */
export const plain = (hex: number, gloss = 0): Stuff => stuff(matte(rgb(hex), gloss));

/** A colour that depends on the point. */
export const painted = (color: (point: Vec) => Vec, gloss = 0): Stuff => stuff((p) => ({ color: color(p), gloss }));

/** Light that depends on the point, from a surface that is otherwise black. */
export const shining = (glow: (point: Vec) => Vec): Stuff => plain(0).lit(glow);

/** A colour that glows a little, so that it still shows in shadow. */
export const vivid = (hex: number, glow: number): Stuff => stuff(() => ({ color: rgb(hex), glow: rgb(hex, glow) }));

/** A colour in clouds, from `darkest` to `darkest + range` times as bright. `grain` is clouds a unit along X, Y and Z. */
export function mottled(hex: number, darkest: number, range: number, grain: Spot, gloss = 0): Stuff {
  const [u, v, w] = spot(grain);
  return painted(([x, y, z]) => rgb(hex, darkest + range * clouds(x * u, y * v, z * w)), gloss);
}

export const brass = metal(0xe8b450);
export const steel = metal(0xc4ccd8);
export const iron = metal(0x666a74);
export const gunmetal = plain(0x23272d, 0.3);
export const rust = metal(0xa86038, 0x30180c);
export const bone = cloth(0xeee2c8);
export const rock = cloth(0x787a80);
export const leather = cloth(0x8a5430);
export const soot = cloth(0x24252c);
export const wood = stuff(([x, y, z]) => ({ color: rgb(0xa87848, 0.05 + 1.1 * clouds(x * 2, y * 24, z * 24)) }));
