import type { Template } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import type { Rect, Size } from "../geometry.ts";
import { emblemOf, kindOf, type Sheet } from "../sheet.ts";
import { BETTER, BONE, displayFont, GOLD, MUTED, withAlpha } from "../style.ts";
import { type Brush, cover, fillRound, measure, roundPath, strokeRound, write } from "./brush.ts";

export function cornerRadius({ width, height }: Size): number {
  return Math.max(4, Math.min(width, height) * 0.038);
}

export function edgeColor(look: Look, kind: Template["kind"]): string {
  if (kind === "keepsake") return withAlpha(GOLD, 0.85);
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

export function nameColor({ isUpgraded }: Sheet): string {
  return isUpgraded ? BETTER : BONE;
}

/** An icon, whole, in the middle of a place. `share` is of that place's shorter side. */
export function paintEmblem(brush: Brush, icon: CanvasImageSource, { x, y, width, height }: Rect, share: number): void {
  const side = Math.min(width, height) * share;
  brush.drawImage(icon, x + (width - side) / 2, y + (height - side) / 2, side, side);
}

/** Its picture. What has none, as a Blessing has not, shows the icon of what it does. An upgrade has a seal on it. */
export function paintInset(brush: Brush, look: Look, sheet: Sheet, rect: Rect, focus = 0.42): void {
  const picture = look.picture(look.world.templates[sheet.templateId ?? ""]?.insetKey);
  const { x, y, width, height } = rect;
  if (picture) cover(brush, picture, rect, focus);
  else if (kindOf(sheet) === "keepsake") {
    fillRound(brush, rect, 0, withAlpha(GOLD, 0.14));
    paintEmblem(brush, look.icon(emblemOf(sheet)), rect, 0.66);
  }
  if (!sheet.isUpgraded) return;
  const seal = Math.max(14, width * 0.13);
  const [left, top] = [x + width - seal * 1.15, y + height - seal * 1.15];
  fillRound(brush, { x: left, y: top, width: seal, height: seal }, seal / 2, BETTER);
  const bar = { x: left + seal * 0.2, y: top + seal * 0.41, width: seal * 0.6, height: seal * 0.18 };
  for (const arm of [bar, { x: left + seal * 0.41, y: top + seal * 0.2, width: bar.height, height: bar.width }])
    fillRound(brush, arm, 0, look.theme.colors.night);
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
  color = BONE,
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
      color,
      align,
    });
  }
}
