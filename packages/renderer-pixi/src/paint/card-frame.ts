import type { Template } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import type { Point, Rect, Size } from "../geometry.ts";
import { BONE, displayFont, ICE, MUTED, withAlpha } from "../style.ts";
import { type Brush, cover, fillRound, measure, polygon, roundPath, strokeRound, write } from "./brush.ts";

export function cornerRadius({ width, height }: Size): number {
  return Math.max(4, Math.min(width, height) * 0.038);
}

export function edgeColor(look: Look, kind: Template["kind"]): string {
  return kind === "world" ? withAlpha(look.theme.colors.danger, 0.85) : withAlpha(MUTED, 0.55);
}

/** Paints the card stock, then `content` clipped to it, then the edge. */
export function paintStock(brush: Brush, look: Look, size: Size, edge: string, content: (rect: Rect) => void): void {
  const rect = { x: 0, y: 0, width: size.width, height: size.height };
  const radius = cornerRadius(size);
  brush.save();
  fillRound(brush, rect, radius, look.theme.colors.night);
  roundPath(brush, rect, radius);
  brush.clip();
  const front = look.picture(look.theme.cardfrontKey);
  brush.globalAlpha = 0.62;
  if (front) cover(brush, front, rect);
  brush.globalAlpha = 1;
  content(rect);
  brush.restore();
  strokeRound(brush, rect, radius, edge, Math.max(1, Math.min(size.width, size.height) / 200));
}

/** A hazard's cost is a diamond, and a player card's a circle. */
export function paintCost(
  brush: Brush,
  look: Look,
  template: Template,
  { x, y }: Point,
  radius: number,
  frozen = false,
): void {
  if (template.kind === "world") {
    const reach = radius * 1.2;
    polygon(
      brush,
      [
        [x, y - reach],
        [x + reach, y],
        [x, y + reach],
        [x - reach, y],
      ],
      look.theme.colors.danger,
    );
  } else {
    fillRound(
      brush,
      { x: x - radius, y: y - radius, width: radius * 2, height: radius * 2 },
      radius,
      frozen ? ICE : BONE,
    );
  }
  const cost = template.kind === "world" ? template.cost : template.energyCost;
  write(brush, String(cost), x, y, {
    font: displayFont(radius * 1.5),
    color: look.theme.colors.night,
    align: "center",
  });
}

function splitEvenly(name: string): string[] {
  const spaces = Array.from(name.matchAll(/ /g), (match) => match.index);
  const cut = spaces.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2))[0];
  return cut === undefined ? [name] : [name.slice(0, cut), name.slice(cut + 1)];
}

/** A name in capitals: as large as fits on one line, or else on two. */
export function paintName(
  brush: Brush,
  name: string,
  box: Rect,
  largest: number,
  align: "left" | "center" = "left",
): void {
  const fit = (lines: readonly string[]): number =>
    Math.min(
      ...lines.map((text) => (largest * box.width) / measure(brush, text, { font: displayFont(largest) })),
      largest,
      box.height / lines.length / 1.02,
    );
  const whole = [name.toUpperCase()];
  const halves = splitEvenly(name.toUpperCase());
  const lines = fit(whole) >= fit(halves) * 0.98 ? whole : halves;
  const size = fit(lines);
  for (const [index, text] of lines.entries()) {
    const y = box.y + box.height / 2 + (index - (lines.length - 1) / 2) * size;
    write(brush, text, align === "left" ? box.x : box.x + box.width / 2, y, {
      font: displayFont(size),
      color: BONE,
      align,
    });
  }
}
