import type { Icon, Span } from "@walkers-wake/engine";
import type { Size } from "../geometry.ts";
import { estimate, type Ruler } from "./ruler.ts";

/**
 * A label names what follows it. An urgent one names something that comes whether or not the player acts. A badge is
 * lettered on a ground of its icon's colour.
 */
export type StyledSpan = Span & {
  readonly label?: "plain" | "urgent" | "badge" | "live";
  /** Whether no line break may part its words. */
  readonly isUnbroken?: boolean;
  /** Whether it names the hook whose rules follow. */
  readonly isHeading?: boolean;
};
type Line = readonly StyledSpan[];

interface Piece extends Pick<StyledSpan, "text" | "label" | "icon"> {
  readonly tone?: Icon;
  readonly width: number;
}

/** Pieces that no line break may part, such as an icon, its number and the full stop after them. */
type Word = readonly Piece[];

interface TextRow {
  readonly words: readonly Word[];
  readonly indent: number;
  readonly width: number;
}

export interface TextBlock {
  readonly rows: readonly TextRow[];
  readonly fontSize: number;
}

/** In ems. */
export const [LINE_HEIGHT, ICON_WIDTH, SPACE, BADGE_PADDING] = [1.16, 1.06, 0.23, 0.3];

/** A live figure is kept on one row. A longer note, which names cards, may be wider than a card. */
const LONGEST_LIVE = 16;

function widthOf(word: Word): number {
  return word.reduce((sum, piece) => sum + piece.width, 0);
}

function wordsOf(ruler: Ruler, spans: Line, fontSize: number, unbroken: number): Word[] {
  const words: Piece[][] = [[]];
  for (const { text, icon: tone, isLive, isUnbroken, label = isLive ? "live" : undefined } of spans) {
    const padding = label === "badge" ? 2 * BADGE_PADDING * fontSize : 0;
    // A short term, such as "2 Heat" or a card's name, is not split across rows, nor any number from its noun.
    const isWhole = isUnbroken || padding > 0 || (tone && ruler(text, fontSize, "bold") < unbroken);
    const parts = isWhole ? [text] : text.split(isLive && text.length <= LONGEST_LIVE ? /^ / : /(?<!\d) /);
    for (const [index, part] of parts.entries()) {
      if (index > 0) words.push([]);
      if (part === "") continue;
      const icon = index === 0 ? tone : undefined;
      const width = ruler(part, fontSize, (tone ?? label) ? "bold" : "plain") + (icon ? ICON_WIDTH * fontSize : 0);
      words.at(-1)?.push({ text: part, tone, label, icon, width: width + padding });
    }
  }
  return words.filter((word) => word.length > 0);
}

/** Each paragraph starts a row. `indent` is for the first row alone. */
export function wrap(
  ruler: Ruler,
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
    for (const word of wordsOf(ruler, paragraph, fontSize, keepsNames ? maxWidth * 0.7 : fontSize * 4.6)) {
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

/** Whether a line of text has room in a box, by estimate. */
export function fitsIn(text: Line, { width, height }: Size, fontSize: number): boolean {
  const block = wrap(estimate, [text], fontSize, width);
  return heightOf(block) <= height && block.rows.every((row) => row.width <= width);
}
