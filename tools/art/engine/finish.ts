import sharp, { type Sharp } from "sharp";
import { add, clamp, dot, mix, ramp, scale, smooth, type Vec } from "./math";
import { hash, noise } from "./noise";
import { Picture } from "./picture";

export const LUMA: Vec = [0.3, 0.55, 0.15];
const each = (c: Vec, f: (v: number) => number): Vec => [f(c[0]), f(c[1]), f(c[2])];
const toDisplay = (c: Vec): Vec => each(c, (v) => v ** (1 / 2.2));

/** A film-like toe: without it, haze lifts every shadow to grey. */
const deepen = (v: number): number => (v * (v + 0.008)) / (v + 0.03);

/** Bloom, vignette, tone curve, and a pull toward the world's palette. */
function grade(picture: Picture, palette: readonly Vec[]): Picture {
  const { width, height } = picture,
    stops = palette.map(toDisplay);
  const tight = picture.blurred(height * 0.006),
    wide = picture.blurred(height * 0.04);
  return new Picture(width, height).fill((x, y) => {
    const bloomed = add(add(scale(picture.get(x, y), 0.9), tight.get(x, y), 0.07), wide.get(x, y), 0.08);
    const exposure = 1.5 - 0.95 * smooth(0.08, 0.5, (x / width - 0.5) ** 2 + (y / height - 0.5) ** 2);
    const spill = dot(bloomed, LUMA) * 0.03;
    const shown = toDisplay(each(bloomed, (v) => 1 - Math.exp(-deepen(v + spill) * exposure)));
    const warmth = smooth(0.02, 0.25, shown[0] - shown[2]);
    return mix(shown, ramp(stops, dot(shown, LUMA)), 0.45 * (1 - warmth));
  });
}

/** Smooths stair-steps by averaging along each edge, never across it. */
function antialias(picture: Picture): Picture {
  const { width, height } = picture,
    guide = picture.blurred(0.6).data;
  const green = (x: number, y: number): number => guide[(y * width + x) * 3 + 1];
  return new Picture(width, height).fill((x, y) => {
    let sum = picture.get(x, y);
    if (x < 3 || y < 3 || x >= width - 3 || y >= height - 3) return sum;
    const gx = green(x + 1, y) - green(x - 1, y),
      gy = green(x, y + 1) - green(x, y - 1),
      slope = Math.sqrt(gx * gx + gy * gy);
    if (slope < 0.02) return sum;
    for (const step of [-1.8, -0.8, 0.8, 1.8])
      sum = add(sum, picture.sample(x - (gy / slope) * step, y + (gx / slope) * step), 0.6);
    return scale(sum, 1 / 3.4);
  });
}

/** The pass that every image shares. Returns 8-bit RGB at the final size. */
export async function finish(picture: Picture, palette: readonly Vec[], width: number, height: number): Promise<Sharp> {
  const large = new Uint8ClampedArray(antialias(grade(picture, palette)).data.map((v) => v * 255));
  const pixels = await sharp(large, { raw: { width: picture.width, height: picture.height, channels: 3 } })
    .resize(width, height)
    .raw()
    .toBuffer();
  for (let i = 0; i < pixels.length; i++) {
    const x = ((i / 3) | 0) % width,
      y = (i / 3 / width) | 0;
    const grain = (hash(x, y) - 0.5) * 0.7 + (noise(x * 0.6, y * 0.6) - 0.5) * 0.7;
    pixels[i] = clamp(pixels[i] + grain * (3 + Math.min(pixels[i], 110) * 0.07), 0, 255);
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}
