import type { Look } from "../art.ts";
import type { Rect } from "../geometry.ts";
import { textFont, withAlpha } from "../style.ts";
import { type Brush, measure, write } from "./brush.ts";

const MOST_ROWS = 3;

function packTraits(traits: readonly string[], fits: (text: string) => boolean): string[] {
  const rows: string[] = [];
  for (const trait of traits.map((word) => word.toUpperCase())) {
    const longer = `${rows.at(-1)} · ${trait}`;
    if (rows.length > 0 && (fits(longer) || rows.length === MOST_ROWS)) rows[rows.length - 1] = longer;
    else rows.push(trait);
  }
  return rows;
}

/** A card's traits, in the foot of its picture. */
export function paintTraits(brush: Brush, look: Look, traits: readonly string[], color: string, inset: Rect): void {
  const size = Math.max(inset.width * 0.05, Math.min(9.5, inset.width * 0.068));
  const lettering = { font: textFont(size, true), spacing: size * 0.06, color, maxWidth: inset.width - size };
  const height = size * 1.6;
  const rows = packTraits(traits, (text) => measure(brush, text, lettering) <= lettering.maxWidth);
  for (const [index, text] of rows.toReversed().entries()) {
    const top = inset.y + inset.height - height - index * size * 1.45;
    brush.fillStyle = withAlpha(look.theme.colors.night, 0.94);
    brush.fillRect(inset.x - 1, top, Math.min(inset.width, measure(brush, text, lettering) + size) + 1, height + 1);
    write(brush, text, inset.x + size * 0.45, top + height / 2 + 0.5, lettering);
  }
}
