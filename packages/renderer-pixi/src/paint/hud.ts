import { type Icon, MAX_AMOUNT, type PlayerView, type Resource, readCounter } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import type { Size } from "../geometry.ts";
import { chapterOf, sharesOf } from "../phases.ts";
import { BONE, displayFont, MUTED, textFont, withAlpha } from "../style.ts";
import { cutShort, type Ruler } from "../text/ruler.ts";
import { WORDS } from "../text/words.ts";
import { type Brush, fillRound, measure, meter, pips, shade, write } from "./brush.ts";

const EMPTY = "#ffffff30";

export interface Reading {
  readonly icon: Icon;
  readonly label: string;
  readonly value: number;
  readonly max?: number;
  readonly cells: number;
}

/** What a gauge says, or null while it has nothing to say. */
export function readGauge(resource: Resource, view: PlayerView): Reading | null {
  const { name, icon, label, shown, cells = 5 } = resource;
  const value = readCounter(view, name);
  const max = name === "hp" ? view.maxHp : resource.max < MAX_AMOUNT ? resource.max : undefined;
  if (shown === "present") return value > 0 ? { icon, label, value, cells: Math.min(value, cells) } : null;
  return { icon, label, value, max, cells: max ?? cells };
}

export function paintGauge(
  brush: Brush,
  look: Look,
  { width, height }: Size,
  { icon, label, value, max, cells }: Reading,
): void {
  const k = height / 56;
  const tone = look.tones[icon];
  const middle = height / 2;
  shade(brush, "#000000aa", 4 * k);
  brush.drawImage(look.icon(icon), 0, middle - 14 * k, 28 * k, 28 * k);
  const number = { font: displayFont(42 * k), color: icon === "hp" || icon === "energy" ? BONE : tone };
  write(brush, String(value), 36 * k, middle, number);
  let x = 36 * k + measure(brush, String(value), number) + 7 * k;
  if (max !== undefined) {
    const rest = { font: displayFont(22 * k), color: MUTED };
    write(brush, `/ ${max}`, x, middle + 8 * k, rest);
    x += measure(brush, `/ ${max}`, rest) + 4 * k;
  }
  x += 4 * k;
  const lettering = { font: textFont(Math.max(10, 13 * k), true), color: MUTED, spacing: 1.2 * k, maxWidth: width - x };
  const ruler: Ruler = (text) => measure(brush, text, lettering);
  write(brush, cutShort(ruler, label.toUpperCase(), (width - x) * 1.1, 0, "bold"), x, middle - 9 * k, lettering);
  const bar = { x, y: middle + 4 * k, width: Math.min(width - x - 26 * k, cells * 16 * k), height: 10 * k };
  meter(brush, bar, value, cells, tone, EMPTY);
}

const ACT_CELLS = 8;

/** How many cells of each act, or of each phase, the title has lit. */
export function litCells(look: Look, view: PlayerView): number[] {
  return sharesOf(look, view).map((share) => Math.round(share * ACT_CELLS));
}

export function paintTitle(brush: Brush, look: Look, { width, height }: Size, name: string, view: PlayerView): void {
  const k = height / 56;
  const acts = litCells(look, view);
  const small = { font: textFont(Math.max(10, 13 * k), true), color: BONE, spacing: 1.2 * k, align: "right" } as const;
  const label = `${WORDS.turn(Math.max(1, view.turn))} · ${chapterOf(look, view)}`.toUpperCase();
  const [group, right] = [62 * k, width - 10 * k];
  const left = right - group * acts.length;
  const heading = { font: displayFont(27 * k), color: BONE, align: "right", maxWidth: right - 10 * k } as const;
  const from = Math.min(
    left - 8 * k - measure(brush, label, small),
    right - measure(brush, name.toUpperCase(), heading),
  );
  const edge = Math.max(0, from - 12 * k);
  // A backdrop may be bright just here.
  fillRound(brush, { x: edge, y: 0, width: width - edge, height }, 6 * k, withAlpha(look.theme.colors.night, 0.82));
  write(brush, name.toUpperCase(), right, 19 * k, heading);
  for (const [act, lit] of acts.entries()) {
    const cells = Array.from({ length: ACT_CELLS }, (_, index) => (index < lit ? look.theme.intrusionHue : EMPTY));
    pips(brush, { x: left + group * act + 4 * k, y: 40 * k, width: group - 3 * k, height: 7 * k }, cells);
  }
  write(brush, label, left - 8 * k, 43.5 * k, small);
}
