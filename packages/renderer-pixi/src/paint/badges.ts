import type { Look } from "../art.ts";
import type { Size } from "../geometry.ts";
import { BONE, displayFont, ICE, textFont, withAlpha } from "../style.ts";
import { WORDS } from "../text/words.ts";
import { type Brush, fillRound, inflate, measure, meter, polygon, shade, strokeRound, write } from "./brush.ts";
import { cornerRadius } from "./card-frame.ts";

export function paintFrostBadge(brush: Brush, look: Look, { width, height }: Size, turns: number): void {
  const { night } = look.theme.colors;
  const tip = height * 0.32;
  polygon(
    brush,
    [
      [0, height / 2],
      [tip, 0],
      [width - tip, 0],
      [width, height / 2],
      [width - tip, height],
      [tip, height],
    ],
    ICE,
  );
  const lettering = { font: textFont(Math.max(11, height * 0.54), true), color: night, spacing: height * 0.02 };
  const icon = height * 0.56;
  const labels = [WORDS.frozenFor(turns), WORDS.turns(turns)].map((label) => label.toUpperCase());
  const text = labels.find((label) => measure(brush, label, lettering) + icon * 2 < width) ?? String(turns);
  const left = (width - measure(brush, text, lettering) - icon * 1.25) / 2;
  brush.drawImage(look.icon("freeze", night), left, (height - icon) / 2, icon, icon);
  write(brush, text, left + icon * 1.25, height / 2, lettering);
}

/** It is lit on the last turn, when the hazard will hatch unless something is done. */
export function paintTimerBadge(brush: Brush, look: Look, size: Size, turns: number): void {
  const { width, height } = size;
  const { night } = look.theme.colors;
  const [ground, color] = turns === 1 ? [look.tones.timer, night] : [night, look.tones.timer];
  const rect = { x: 0, y: 0, width, height };
  fillRound(brush, rect, height / 2, ground);
  strokeRound(brush, rect, height / 2, color, Math.max(1, height / 18));
  const lettering = { font: displayFont(height * 0.76), color };
  const icon = height * 0.6;
  const text = String(turns);
  const left = (width - measure(brush, text, lettering) - icon * 1.2) / 2;
  brush.drawImage(look.icon("timer", color), left, (height - icon) / 2, icon, icon);
  write(brush, text, left + icon * 1.2, height / 2, lettering);
}

/** How many alike cards lie in one place. */
export function paintCopiesBadge(brush: Brush, look: Look, { width, height }: Size, copies: number): void {
  fillRound(brush, { x: 0, y: 0, width, height }, height / 2, BONE);
  const lettering = { font: textFont(height * 0.8, true), color: look.theme.colors.night, align: "center" } as const;
  write(brush, `×${copies}`, width / 2, height / 2, lettering);
}

export function paintProgress(brush: Brush, look: Look, { width, height }: Size, progress: number, cost: number): void {
  const { night, progress: color } = look.theme.colors;
  fillRound(brush, { x: 0, y: 0, width, height }, 0, withAlpha(night, 0.9));
  const lettering = { font: displayFont(height * 0.8), color, align: "right" } as const;
  const text = `${progress} / ${cost}`;
  write(brush, text, width - height * 0.3, height / 2, lettering);
  const bar = {
    x: height * 0.3,
    y: height * 0.3,
    width: width - measure(brush, text, lettering) - height * 0.9,
    height: height * 0.4,
  };
  meter(brush, bar, progress, cost, color, "#ffffff38");
}

/** How far a halo reaches past its card, as a share of the card's shorter side. */
export const HALO = 0.16;

/** The shadow under a card or, with a colour, the light around it. `size` includes the reach. */
export function paintHalo(brush: Brush, size: Size, side: number, color: string | null, strong: boolean): void {
  const reach = Math.round(side * HALO);
  const card = inflate({ x: 0, y: 0, ...size }, -reach);
  const radius = cornerRadius(card);
  shade(brush, color ?? "#000000cc", reach * (strong || !color ? 0.8 : 0.42));
  fillRound(brush, inflate(card, -1), radius, "#000000");
  if (!color) return;
  const line = Math.max(strong ? 2.5 : 1.2, side * (strong ? 0.018 : 0.007));
  strokeRound(brush, inflate(card, line - 0.5), radius + line / 2, color, line);
}
