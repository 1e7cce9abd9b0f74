import type { Look } from "../art.ts";
import type { Size } from "../geometry.ts";
import { BONE, displayFont, MUTED, textFont, withAlpha } from "../style.ts";
import { type Brush, fillRound, measure, strokeRound, write } from "./brush.ts";
import { paintSmallCard } from "./card-face.ts";
import { cornerRadius, edgeColor, paintStock } from "./card-frame.ts";

export interface PileFace {
  readonly label: string;
  readonly kind: "player" | "world";
  readonly count: number;
  /** The top card, if it lies face up. */
  readonly top: string | number | null;
  readonly note: string;
}

/** `card` is the size of one card; the stack's edges and the label go beneath it. */
export function paintPile(
  brush: Brush,
  look: Look,
  card: Size,
  unit: number,
  { label, kind, count, top, note }: PileFace,
): void {
  const { night, danger } = look.theme.colors;
  const edge = edgeColor(look, kind);
  const radius = cornerRadius(card);
  const rect = { x: 0, y: 0, width: card.width, height: card.height };
  for (let layer = Math.min(3, count) - 1; layer > 0; layer--) {
    fillRound(brush, { ...rect, y: layer * 3.5 * unit }, radius, night);
    strokeRound(brush, { ...rect, y: layer * 3.5 * unit }, radius, edge, 1);
  }
  const number = {
    font: displayFont(card.width * 0.42),
    color: kind === "world" ? danger : BONE,
    align: "center",
  } as const;
  if (top !== null) {
    paintSmallCard(brush, look, top, card);
  } else if (count > 0) {
    paintStock(brush, look, card, edge, () => write(brush, String(count), card.width / 2, card.height / 2, number));
  } else {
    fillRound(brush, rect, radius, withAlpha(night, 0.45));
    strokeRound(brush, rect, radius, withAlpha(MUTED, 0.3), 1);
    write(brush, "0", card.width / 2, card.height / 2, { ...number, color: withAlpha(MUTED, 0.6) });
  }
  const size = Math.max(10, 13 * unit);
  const lettering = {
    font: textFont(size, true),
    spacing: unit * 0.6,
    align: "center",
    maxWidth: card.width - 6,
  } as const;
  const lines = [top !== null && count > 0 ? `${label} · ${count}` : label, note]
    .filter(Boolean)
    .map((text) => text.toUpperCase());
  const width = Math.min(card.width, Math.max(...lines.map((text) => measure(brush, text, lettering))) + size);
  const backing = {
    x: (card.width - width) / 2,
    y: card.height + 11 * unit,
    width,
    height: size * (lines.length * 1.2 + 0.4),
  };
  fillRound(brush, backing, 4 * unit, withAlpha(night, 0.72));
  for (const [index, text] of lines.entries()) {
    write(brush, text, card.width / 2, backing.y + size * (0.8 + index * 1.2), {
      ...lettering,
      color: index === 0 ? BONE : number.color,
    });
  }
}
