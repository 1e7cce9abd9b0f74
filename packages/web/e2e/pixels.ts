import sharp from "sharp";

/** The pixels of part of the page: the mean of each channel, and how much the picture varies. */
export async function look(page, clip) {
  const { channels, sharpness } = await sharp(await page.screenshot({ clip })).stats();
  const [red, green, blue] = channels.map(({ mean }) => mean);
  return { red, green, blue, contrast: channels[1].stdev, sharpness };
}

/** The mean difference between two screenshots, from 0 to 255. */
export async function difference(first, second) {
  const [a, b] = await Promise.all([first, second].map((png) => sharp(png).removeAlpha().raw().toBuffer()));
  return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
}
