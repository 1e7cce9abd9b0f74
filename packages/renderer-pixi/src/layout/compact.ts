import { cardAround, centreOf, clamp, type Rect } from "../geometry.ts";
import { type Contents, type GaugeName, type Layout, MIN_CARD_WIDTH, type Screen, TOUCH_TARGET } from "./layout.ts";
import { columns, rows } from "./split.ts";
import { asStrips } from "./strips.ts";
import { asGrid } from "./whole-cards.ts";

const GAP = 4;

function placeGauges(names: readonly GaugeName[], band: Rect): Map<GaugeName, Rect> {
  const rects = columns(
    band,
    names.map((name) => (name === "hp" ? 1.4 : 1)),
    0,
  );
  return new Map(names.map((name, index) => [name, rects[index] as Rect]));
}

/** Splits a band into rows of these heights. The one that is null takes what is left. */
function stackRows<const H extends readonly (number | null)[]>(band: Rect, heights: H): { [K in keyof H]: Rect } {
  const rest = band.height - heights.reduce((sum: number, height) => sum + (height ?? 0) + GAP, -GAP);
  return rows(
    band,
    heights.map((height) => height ?? Math.max(0, rest)),
    GAP,
  ) as { [K in keyof H]: Rect };
}

function spotlightIn(area: Rect, unit: number): Rect {
  return cardAround(centreOf(area), MIN_CARD_WIDTH * Math.max(1.1, unit));
}

/** The parts of a band that are each as wide as a finger, after the first, which takes what is left. */
function withTargets<const W extends readonly number[]>(band: Rect, widths: W): [Rect, ...{ [K in keyof W]: Rect }] {
  const rest = widths.reduce((left, width) => left - width - GAP, band.width);
  return columns(band, [rest, ...widths], GAP) as [Rect, ...{ [K in keyof W]: Rect }];
}

/** Phones and tablets held upright: the hand runs down the middle, with the bar and the controls under the thumb. */
export function layoutUpright(contents: Contents, { size, coached, textScale }: Screen): Layout {
  const unit = clamp(Math.min(size.width / 390, size.height / 844), 1, 1.4);
  const [control, type] = [Math.ceil((TOUCH_TARGET + 1) * unit), unit * textScale];
  const page = { x: 6 * unit, y: 3 * unit, width: size.width - 12 * unit, height: size.height - 8 * unit };
  const heights = [32 * unit, control, coached ? 76 * type : 0, null, 54 * type, control + 3] as const;
  const [top, decks, coach, hand, bar, bottom] = stackRows(page, heights);
  const [gauges, title] = withTargets(top, [54 * unit]);
  const [world, draw, discard, played, menu] = withTargets(decks, [control, control, control, control + 4]);
  const [undo, hint, inspect, confirm, endTurn] = columns(bottom, [1, 0.92, 1.1, 1.2, 1.95], GAP);
  const noteSize = 12.5 * type;
  const strips = { textScale, growth: 36 * unit, yields: 44 * type };
  const slots = new Map(asGrid(contents, hand, noteSize * 2.4 + 12) ?? asStrips(contents, hand, strips));
  // The bar may grow into whatever the hand leaves free.
  const free = Math.max(bar.y - 120 * unit, ...[...slots.values()].map(({ rect }) => rect.y + rect.height + GAP));
  const prompt = { ...bar, y: Math.min(bar.y, free), height: bar.height + Math.max(0, bar.y - free) };
  return {
    ...{ size, shape: "upright", unit, title, undo, menu, prompt, endTurn, coach, slots, noteSize, playLine: 0 },
    dock: { hint, inspect, confirm },
    piles: { world, draw, discard, played },
    gauges: placeGauges(contents.gauges, gauges),
    spotlight: spotlightIn(hand, unit),
  };
}

/** Phones on their side, and small windows: the hand at the left, and the bar and the controls at the right. */
export function layoutSideways(contents: Contents, { size, coached, textScale }: Screen): Layout {
  const unit = clamp(Math.min(size.width / 844, size.height / 390), 1, 1.4);
  const [control, type] = [Math.ceil((TOUCH_TARGET + 1) * unit), unit * textScale];
  const page = { x: 6 * unit, y: 3 * unit, width: size.width - 12 * unit, height: size.height - 7 * unit };
  const [left, side] = withTargets(page, [(clamp(size.width * 0.3, 212, 240) + 60 * (textScale - 1)) * unit]);
  const [top, coach, hand] = stackRows(left, [control, coached ? 62 * type : 0, null]);
  const [gauges, world] = withTargets(top, [clamp(top.width - contents.gauges.length * 58 * unit, 96, 170 * unit)]);
  const [decks, prompt, tools, bottom] = stackRows(side, [control, null, control, control + 3]);
  const [title, draw, discard, played] = withTargets(decks, [control, control, control]);
  const [undo, hint, inspect, menu] = columns(tools, [1.1, 1, 1.25, 1], GAP);
  const [confirm, endTurn] = columns(bottom, [1, 1.7], GAP);
  return {
    ...{ size, shape: "sideways", unit, undo, menu, prompt, endTurn, coach, noteSize: 12.5 * type, playLine: 0 },
    title: { ...title, width: title.width - GAP },
    dock: { hint, inspect, confirm },
    slots: new Map(asStrips(contents, hand, { textScale, growth: 40 * unit })),
    piles: { world, draw, discard, played },
    gauges: placeGauges(contents.gauges, { ...gauges, y: gauges.y + 6 * unit, height: 32 * unit }),
    spotlight: spotlightIn(hand, unit),
  };
}
