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

/** What each part of a screenshot looks like: a small grey picture, which is much the same at any pixel ratio. */
export async function thumbnails(png, boxes, ratio) {
  const { data, info } = await sharp(png).greyscale().raw().toBuffer({ resolveWithObject: true });
  return Promise.all(
    boxes.map(({ x, y, width, height }) => {
      const [left, top] = [x, y].map((at) => Math.max(0, Math.round(at * ratio)));
      const area = {
        left,
        top,
        width: Math.min(info.width - left, Math.round(width * ratio)),
        height: Math.min(info.height - top, Math.round(height * ratio)),
      };
      return sharp(data, { raw: info }).extract(area).resize(12, 6, { fit: "fill" }).greyscale().raw().toBuffer();
    }),
  );
}

/** 1 for pictures whose light and dark parts match, and about 0 for unrelated ones or if either is blank. */
export function likeness(first, second) {
  const [a, b] = [first, second].map((pixels) => {
    const mean = pixels.reduce((sum, value) => sum + value, 0) / pixels.length;
    return [...pixels].map((value) => value - mean);
  });
  const dot = (left, right) => left.reduce((sum, value, index) => sum + value * right[index], 0);
  return dot(a, b) / Math.max(dot(a, a), dot(b, b), 1);
}
