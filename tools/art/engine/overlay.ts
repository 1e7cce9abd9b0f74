import sharp, { type Sharp } from "sharp";
import { smooth } from "./math";
import { clouds } from "./noise";

export type Mask = (image: Sharp, width: number, height: number) => Promise<Sharp>;

/** Keeps a ragged perimeter of the image, veils it in the intrusion `hue`, clears the centre, and lays an optional SVG on top. */
export const perimeter =
  (hue: number, decorate?: (width: number, height: number) => string): Mask =>
  async (image: Sharp, width: number, height: number): Promise<Sharp> => {
    const pixels = await image.ensureAlpha().raw().toBuffer();
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++) {
        const edge = (Math.abs((2 * x) / width - 1) ** 3 + Math.abs((2 * y) / height - 1) ** 3) ** (1 / 3);
        const gusts = clouds((x + y) / 330, (y - x * 0.3) / 70, 0, 5) - 0.5;
        const i = (y * width + x) * 4,
          veil = smooth(0.68, 1.4, edge + gusts * 0.9) * 0.7;
        for (let c = 0; c < 3; c++) pixels[i + c] += (((hue >> (16 - c * 8)) & 255) - pixels[i + c]) * veil;
        pixels[i + 3] = 255 * smooth(0.5, 0.78, edge + gusts * 0.3);
      }
    const masked = sharp(pixels, { raw: { width, height, channels: 4 } });
    return decorate ? masked.composite([{ input: Buffer.from(decorate(width, height)) }]) : masked;
  };
