import { type PlayerView, templateOf } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import type { Size } from "../geometry.ts";
import { chapterOf } from "../phases.ts";
import { BONE, displayFont, MUTED, textFont, withAlpha } from "../style.ts";
import { cutShort, fitLabel } from "../text/ruler.ts";
import { WORDS } from "../text/words.ts";
import { type Brush, cover, fillRound, measure, shade, write } from "./brush.ts";
import { edgeColor, paintStock } from "./card-frame.ts";
import type { Reading } from "./hud.ts";
import type { PileFace } from "./pile.ts";
import { rulerOf } from "./rich-text.ts";

// The gauges, the title and the piles, where there is room for little more than their numbers.

export function paintSmallGauge(
  brush: Brush,
  look: Look,
  { width, height }: Size,
  { icon, label, value, max }: Reading,
): void {
  const k = Math.min(height / 32, width / 44);
  shade(brush, "#000000", 4);
  brush.drawImage(look.icon(icon), 0, 3 * k, 15 * k, 15 * k);
  const number = { font: displayFont(21 * k), color: look.tones[icon], maxWidth: width - 21 * k };
  // The most HP is as large as HP itself. Any other maximum is small, and is left out where it has no room.
  const isHp = icon === "hp" && max !== undefined;
  write(brush, isHp ? `${value}/${max}` : String(value), 18 * k, 10.5 * k, number);
  const [x, rest] = [19 * k + measure(brush, String(value), number), { font: textFont(11 * k, true), color: MUTED }];
  if (!isHp && max !== undefined && x + measure(brush, `/${max}`, rest) < width - 2)
    write(brush, `/${max}`, x, 14 * k, rest);
  write(brush, cutShort(rulerOf(brush), label.split(" ")[0] ?? "", width - 3, 11 * k, "bold"), 0, 25 * k, {
    font: textFont(11 * k, true),
    color: MUTED,
    maxWidth: width - 3,
  });
}

export function paintSmallTitle(brush: Brush, look: Look, { width, height }: Size, view: PlayerView): void {
  const size = Math.max(11, Math.min(height * 0.38, width * 0.22));
  const lettering = { font: textFont(size, true), align: "right", maxWidth: width } as const;
  // A backdrop may be bright just here.
  fillRound(brush, { x: 0, y: 0, width, height }, 4, withAlpha(look.theme.colors.night, 0.9));
  write(brush, WORDS.turn(Math.max(1, view.turn)), width, height / 2 - size * 0.6, { ...lettering, color: BONE });
  write(brush, chapterOf(look, view), width, height / 2 + size * 0.6, {
    ...lettering,
    color: MUTED,
  });
}

export function paintSmallPile(brush: Brush, look: Look, size: Size, { label, kind, count, top }: PileFace): void {
  const { width, height } = size;
  const k = height / 45;
  const color = kind === "world" ? look.theme.colors.danger : BONE;
  paintStock(brush, look, size, edgeColor(look, kind), (rect) => {
    const inset = typeof top === "string" ? look.picture(templateOf(look.world, top).insetKey) : undefined;
    brush.globalAlpha = 0.5;
    if (inset) cover(brush, inset, rect);
    brush.globalAlpha = 1;
    shade(brush, "#000000", 5);
    const lettering = { font: textFont(11 * k, true), color: BONE, align: "center", maxWidth: width - 6 } as const;
    const isNamed = top !== null && width > height * 2;
    const name = (typeof top === "string" ? top : WORDS.concealed).toUpperCase();
    const headline = fitLabel(rulerOf(brush), isNamed ? name : String(count), width - 8, (isNamed ? 16 : 22) * k);
    write(brush, headline.text, width / 2, 16 * k, {
      ...lettering,
      font: displayFont(headline.size),
      color: isNamed ? BONE : color,
    });
    write(brush, isNamed ? WORDS.nextOf(label, count) : label, width / 2, 35 * k, lettering);
  });
}
