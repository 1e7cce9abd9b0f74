import { clouds, metal, noise, rgb, type Stuff, smooth, stuff } from "../../../recipe";
import { BLUSH, CHAMPAGNE, CREAM, LEAF, ROSE } from "../palette";

/** Clean cloth or icing, with a sheen where it turns away. */
export const satin = (hex: number): Stuff =>
  stuff(([x, y, z], n) => ({
    color: rgb(hex, 0.5 + 0.45 * clouds(x * 9, y * 2, z * 9) + 0.3 * (1 - Math.abs(n[2])) ** 2),
    gloss: 0.08,
  }));

export const cream = satin(CREAM);
export const blush = satin(BLUSH);
export const rose = satin(ROSE);
export const leaf = satin(LEAF);
export const tails = satin(0x281420);
export const gold = metal(0xffcc70, 0xb07c38);
export const silver = metal(0xf0ecf4, 0x9c8c98);
/** The tracer sees through nothing, so glass is a dark middle and a bright edge. */
export const glass = stuff((_, n) => ({
  color: rgb(BLUSH, 0.2),
  glow: rgb(CREAM, 0.06 + 0.9 * (1 - Math.abs(n[2])) ** 2),
  gloss: 0.4,
}));
export const fizz = stuff(([x, y, z], n) => ({
  color: rgb(CHAMPAGNE, 0.2),
  glow: rgb(0xffbc48, 0.4 + 0.7 * (1 - Math.abs(n[2])) ** 2 + 1.5 * smooth(0.78, 0.86, noise(x * 45, y * 45, z * 45))),
}));
