import sharp, { type Sharp } from "sharp";
import { times } from "../engine";

const SIZE = 96;

const fill = (path: string, color = "#fff"): string => `<path d="${path}" fill="${color}"/>`;
const line = (path: string, width: number, color = "#fff"): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const dot = (x: number, y: number, radius: number, color = "#fff"): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"/>`;
const card = (x: number, y: number, width: number, height: number, color = "#fff"): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="9" fill="${color}"/>`;
const turn = (degrees: number, glyph: string): string => `<g transform="rotate(${degrees} 48 48)">${glyph}</g>`;
const spokes = (count: number, glyph: string): string => times(count, (i) => turn((i * 360) / count, glyph)).join("");

/** Black erases what was drawn before it. */
const CUT = "#000";

export const GLYPHS: Record<string, string> = {
  progress: fill("M48 1 95 48 48 95 1 48Z"),
  hp: fill("M48 91C28 73 2 56 2 31 2 4 37-2 48 23 59-2 94 4 94 31 94 56 68 73 48 91Z"),
  energy: fill("M64 0 10 57H41L31 96 86 37H55Z"),
  heat: fill(
    "M46 0C50 20 66 26 64 45 71 41 74 34 74 27 96 56 88 91 56 96 68 84 58 70 48 58 38 70 28 84 40 96 8 91 2 62 20 38 22 45 25 49 29 51 25 30 34 13 46 0Z",
  ),
  light: dot(48, 48, 22) + spokes(8, line("M48 6V14", 11)),
  brace: fill("M48 1C60 9 74 13 88 13V44C88 70 70 86 48 96 26 86 8 70 8 44V13C22 13 36 9 48 1Z"),
  freeze: spokes(6, line("M48 48V5", 9) + line("M35 12 48 24 61 12", 7)),
  thaw: fill("M48 0C58 20 82 42 82 62A34 34 0 0 1 14 62C14 42 38 20 48 0Z") + line("M29 63A19 19 0 0 0 46 81", 7, CUT),
  draw: turn(-16, card(10, 8, 48, 70)) + turn(12, card(31, 10, 64, 88, CUT) + card(38, 17, 50, 72)),
  discard: turn(14, card(24, 3, 42, 50)) + line("M14 60 48 86 82 60", 18),
  destroy: line("M14 14 82 82M82 14 14 82", 23),
  snatch: fill(
    "M50 0C42 28 26 54 0 74 6 44 24 18 50 0ZM83 3C70 42 46 74 10 95 24 56 48 24 83 3ZM96 28C88 58 72 80 44 96 54 68 70 46 96 28Z",
  ),
  hazard: fill("M48 9 90 85H6Z") + line("M48 9 90 85H6Z", 11) + line("M48 34V56", 13, CUT) + dot(48, 75, 7.5, CUT),
  gain: card(11, 1, 74, 94) + line("M48 28V68M28 48H68", 14, CUT),
  return: fill("M0 32 40 0V64Z") + line("M38 32H58A28 28 0 0 1 58 87H28", 17),
  exile: spokes(3, fill("M48 52C8 46 18-2 72 3 48 14 48 30 64 42Z")) + dot(48, 48, 15) + dot(48, 48, 7, CUT),
  door: fill("M16 84V32A32 32 0 0 1 80 32V84H93V96H3V84Z") + dot(63, 54, 8, CUT),
  conceal:
    fill("M0 48Q48-18 96 48 48 114 0 48Z") +
    dot(48, 48, 21, CUT) +
    dot(48, 48, 10) +
    line("M18 90 90 18", 10, CUT) +
    line("M11 83 83 11", 12),
  timer:
    line("M18 7H78M18 89H78", 13) +
    fill("M22 10H74C74 34 60 40 56 48 60 56 74 62 74 86H22C22 62 36 56 40 48 36 40 22 34 22 10Z") +
    fill("M33 17H63C62 22 61 26 59 29H37C35 26 34 22 33 17Z", CUT),
  mark: turn(-45, fill("M-8 48 22 22H82Q88 22 88 28V68Q88 74 82 74H22Z") + dot(24, 48, 8, CUT)),
  keepsake: line("M14 6 48 40 82 6", 9) + dot(48, 63, 32) + fill("M48 44 63 63 48 82 33 63Z", CUT),
  upgrade: fill("M48 0 94 46H74V96H22V46H2Z") + line("M48 42V74M32 58H64", 11, CUT),
  intent: dot(48, 48, 40) + dot(48, 48, 28, CUT) + spokes(4, line("M48 6V24", 11)) + dot(48, 48, 11),
  held: card(26, 2, 44, 68) + line("M8 54V88H88V54", 14),
  rules: fill("M2 12Q26 6 44 20V90Q26 76 2 82Z") + fill("M94 12Q70 6 52 20V90Q70 76 94 82Z"),
  counter: fill("M48 1 90 25V71L48 95 6 71V25Z") + dot(48, 48, 17, CUT),
  drop:
    fill("M36 14C44 30 66 46 66 65A31 31 0 0 1 4 65C4 46 28 30 36 14Z") +
    fill("M77 0C81 9 94 18 94 29A17 17 0 0 1 60 29C60 18 73 9 77 0Z"),
  bell: fill("M48 8C80 8 74 50 92 68V76H4V68C22 50 16 8 48 8Z") + dot(48, 8, 8) + fill("M34 82H62A14 14 0 0 1 34 82Z"),
  bolt: dot(48, 48, 47) + fill("M58 12 24 54H44L38 84 72 41H52Z", CUT),
  coin: dot(48, 48, 47) + dot(48, 48, 37, CUT) + dot(48, 48, 31) + line("M48 33V63", 12, CUT),
  eye: fill("M0 48Q48-18 96 48 48 114 0 48Z") + dot(48, 48, 22, CUT) + dot(48, 48, 12),
  gear: spokes(8, fill("M40 1H56L59 20H37Z")) + dot(48, 48, 35) + dot(48, 48, 15, CUT),
  leaf: fill("M92 4C96 60 66 92 22 76 2 34 36 2 92 4Z") + line("M6 90 24 72", 10) + line("M30 66 66 30", 7, CUT),
  moon: dot(48, 48, 46) + dot(70, 32, 36, CUT),
  skull:
    dot(48, 42, 41) +
    card(25, 60, 46, 35) +
    dot(31, 46, 12, CUT) +
    dot(65, 46, 12, CUT) +
    fill("M48 58 55 71H41Z", CUT) +
    line("M40 84V96M56 84V96", 5, CUT),
  star: fill("M48 2 62 33 96 37 71 60 78 93 48 76 18 93 25 60 0 37 34 33Z"),
  wave: times(3, (i) => line(`M7 ${20 + i * 28}q14-17 27 0t27 0 27 0`, 12)).join(""),
};

/** White on transparency, for the game to tint. */
export async function icon(glyph: string): Promise<Sharp> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">${glyph}</svg>`;
  const cover = await sharp(Buffer.from(svg)).flatten({ background: CUT }).extractChannel(0).raw().toBuffer();
  // Sixteen levels smooth an edge as well as 256 do, in fewer bytes.
  const alpha = (at: number): number => Math.round(cover[at] / 17) * 17;
  const pixels = Uint8Array.from({ length: cover.length * 4 }, (_, i) => (i % 4 === 3 ? alpha(i >> 2) : 255));
  return sharp(pixels, { raw: { width: SIZE, height: SIZE, channels: 4 } });
}
