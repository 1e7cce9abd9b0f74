import sharp, { type Sharp } from "sharp";

const BEST = 92;
const WORST = 30;

/** The best WebP of `image` that fits in `budget` bytes. Throws if none does. */
export async function encode(image: Sharp, budget: number): Promise<Buffer> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  let best: Buffer | undefined;
  for (let low = WORST, high = BEST; low <= high; ) {
    const quality = (low + high) >> 1;
    const webp = await sharp(data, { raw }).webp({ quality, alphaQuality: quality, smartSubsample: true }).toBuffer();
    if (webp.length > budget) high = quality - 1;
    else [best, low] = [webp, quality + 1];
  }
  if (!best) throw new Error(`The picture does not fit in ${budget} bytes, even at quality ${WORST}.`);
  return best;
}
