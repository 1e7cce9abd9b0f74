import type { Icon, Span } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import { BONE, textFont } from "../style.ts";
import { type Brush, measure, write } from "./brush.ts";

/** A span may have a colour of its own, as a label does. */
export type StyledSpan = Span & { readonly color?: string };
type Line = readonly StyledSpan[];

interface Piece {
  readonly text: string;
  readonly color?: string;
  readonly tone?: Icon;
  readonly icon?: Icon;
  readonly width: number;
}

/** Pieces that no line break may part, such as an icon, its number and the full stop after them. */
type Word = readonly Piece[];

export interface TextRow {
  readonly words: readonly Word[];
  readonly indent: number;
  readonly width: number;
}

export interface TextBlock {
  readonly rows: readonly TextRow[];
  readonly fontSize: number;
}

export const LINE_HEIGHT = 1.16;
const ICON_WIDTH = 1.06;
const SPACE = 0.23;

function widthOf(word: Word): number {
  return word.reduce((sum, piece) => sum + piece.width, 0);
}

function wordsOf(brush: Brush, spans: Line, fontSize: number, unbroken: number): Word[] {
  const words: Piece[][] = [[]];
  for (const { text, icon: tone, color } of spans) {
    // A short term, such as "2 Heat" or a card's name, is not split across rows, nor any number from its noun.
    const isShort = measure(brush, text, { font: textFont(fontSize, true) }) < unbroken;
    const parts = tone && isShort ? [text] : text.split(/(?<!\d) /);
    for (const [index, part] of parts.entries()) {
      if (index > 0) words.push([]);
      if (part === "") continue;
      const icon = index === 0 ? tone : undefined;
      const width =
        measure(brush, part, { font: textFont(fontSize, Boolean(tone ?? color)) }) + (icon ? ICON_WIDTH * fontSize : 0);
      words.at(-1)?.push({ text: part, tone, color, icon, width });
    }
  }
  return words.filter((word) => word.length > 0);
}

/** Each paragraph starts a row. `indent` is for the first row alone. */
export function wrap(
  brush: Brush,
  paragraphs: readonly Line[],
  fontSize: number,
  maxWidth: number,
  indent = 0,
  keepsNames = indent === 0,
): TextBlock {
  const rows: { words: Word[]; indent: number; width: number }[] = [];
  for (const paragraph of paragraphs) {
    let row = { words: [] as Word[], indent: rows.length === 0 ? indent : 0, width: 0 };
    rows.push(row);
    for (const word of wordsOf(brush, paragraph, fontSize, keepsNames ? maxWidth * 0.7 : fontSize * 4.6)) {
      const grown = row.width + (row.words.length > 0 ? SPACE * fontSize : 0) + widthOf(word);
      if (row.indent + grown > maxWidth && row.indent + row.width > 0) {
        row = { words: [word], indent: 0, width: widthOf(word) };
        rows.push(row);
      } else {
        row.words.push(word);
        row.width = grown;
      }
    }
  }
  return { rows, fontSize };
}

export function heightOf({ rows, fontSize }: TextBlock): number {
  return rows.length * fontSize * LINE_HEIGHT;
}

/** `x` is the block's left edge or, if `centred`, its middle. */
export function paintText(
  brush: Brush,
  look: Look,
  { rows, fontSize }: TextBlock,
  x: number,
  top: number,
  centred: boolean,
): void {
  for (const [index, row] of rows.entries()) {
    const y = top + (index + 0.48) * fontSize * LINE_HEIGHT;
    let left = centred ? x - row.width / 2 : x + row.indent;
    for (const word of row.words) {
      for (const { text, tone, color, icon, width } of word) {
        const side = fontSize * 0.86;
        if (icon) brush.drawImage(look.icon(icon), left, y - side / 2, side, side);
        const lettering = {
          font: textFont(fontSize, Boolean(tone ?? color)),
          color: tone ? look.tones[tone] : (color ?? BONE),
        };
        write(brush, text, left + (icon ? ICON_WIDTH * fontSize : 0), y, lettering);
        left += width;
      }
      left += SPACE * fontSize;
    }
  }
}
