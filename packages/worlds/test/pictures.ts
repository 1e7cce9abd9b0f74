import sharp from "sharp";
import { assetFile } from "./bundles.ts";

export const metadataOf = (path) => sharp(assetFile(path)).metadata();

/** The mean of each channel, from 0 to 255, in a region given as shares of the picture. */
export async function meansOf(path, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const { width, height } = await metadataOf(path);
  const region = {
    left: left * width,
    top: top * height,
    width: (right - left) * width,
    height: (bottom - top) * height,
  };
  const whole = Object.fromEntries(Object.entries(region).map(([key, value]) => [key, Math.floor(value)]));
  const pixels = await sharp(assetFile(path))
    .extract(whole)
    .ensureAlpha()
    .resize(16, 16, { fit: "fill" })
    .raw()
    .toBuffer();
  const [red, green, blue, alpha] = [0, 1, 2, 3].map(
    (channel) => pixels.filter((_, index) => index % 4 === channel).reduce((sum, value) => sum + value, 0) / 256,
  );
  return { red, green, blue, alpha };
}

export const CENTRE = [0.35, 0.35, 0.65, 0.65];
export const EDGES = [
  [0, 0, 0.05, 1],
  [0.95, 0, 1, 1],
  [0, 0, 1, 0.05],
  [0, 0.95, 1, 1],
];

/** A picture reduced so far that a re-saved copy of it gives nearly the same numbers. */
export const thumbnailOf = (path) => sharp(assetFile(path)).flatten().resize(24, 24, { fit: "fill" }).raw().toBuffer();

/** The share of a picture's pixels that pass each test. */
export async function sharesOf(path, tests) {
  const bytes = await sharp(assetFile(path)).removeAlpha().resize(192, 128, { fit: "fill" }).raw().toBuffer();
  const pixels = Array.from({ length: bytes.length / 3 }, (_, place) => {
    const [red, green, blue] = bytes.subarray(3 * place);
    return { red, green, blue };
  });
  return tests.map((passes) => pixels.filter(passes).length / pixels.length);
}

export const distance = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
