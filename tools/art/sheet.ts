import { basename } from "node:path";
import sharp, { type OverlayOptions, type Sharp } from "sharp";

/** In pixels: a picture as wide as it is on a card. */
const WIDTH = 200;
const HEIGHT = 120;
const LABEL = 18;
const GAP = 8;
const COLUMNS = 4;
const CELL = { width: WIDTH + 2 + HEIGHT + GAP, height: HEIGHT + LABEL + GAP };

function label(file: string): Buffer {
  const name = Bun.escapeHTML(basename(file).replace(/^.*-inset-|\..*$/g, ""));
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH + HEIGHT}" height="${LABEL}">
    <text y="13" font-family="sans-serif" font-size="12" fill="#ddd">${name}</text></svg>`);
}

/** Each picture at card size, beside the square that a phone crops it to, over its name. */
export async function contactSheet(files: string[]): Promise<Sharp> {
  const layers: OverlayOptions[] = [];
  for (const [i, file] of files.entries()) {
    const left = GAP + (i % COLUMNS) * CELL.width,
      top = GAP + Math.floor(i / COLUMNS) * CELL.height;
    layers.push(
      { input: await sharp(file).resize(WIDTH, HEIGHT, { fit: "inside" }).png().toBuffer(), left, top },
      { input: await sharp(file).resize(HEIGHT, HEIGHT).png().toBuffer(), left: left + WIDTH + 2, top },
      { input: label(file), left, top: top + HEIGHT },
    );
  }
  const width = GAP + Math.min(files.length, COLUMNS) * CELL.width,
    height = GAP + Math.ceil(files.length / COLUMNS) * CELL.height;
  return sharp({ create: { width, height, channels: 3, background: "#18181c" } }).composite(layers);
}
