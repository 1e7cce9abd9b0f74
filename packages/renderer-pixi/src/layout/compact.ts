import { cardAround, centreOf, clamp, type Rect } from "../geometry.ts";
import { arenaAbove, figureAt, hasBoss } from "./arena.ts";
import { inBand, roomIn } from "./gauges.ts";
import { type Contents, MIN_CARD_WIDTH, type Plan, type Screen, TOUCH_TARGET } from "./layout.ts";
import { columns, rows } from "./split.ts";
import { asStrips } from "./strips.ts";
import { placeTray } from "./tray.ts";
import { asGrid } from "./whole-cards.ts";

const GAP = 4;

/** A small gauge is this wide, or if that spares a row, as narrow as the second. */
const [GAUGE, NARROW_GAUGE] = [56, 45];

/** The gauges that go in the top row, and those that are left for the shelf beneath it. */
function splitGauges({ gauges }: Contents, width: number, unit: number): [string[], string[]] {
  const count = roomIn(width, (gauges.length <= roomIn(width, NARROW_GAUGE * unit) ? NARROW_GAUGE : GAUGE) * unit);
  return [gauges.slice(0, count), gauges.slice(count)];
}

/** A row for the gauges that the top one could not hold, and then the tray. */
function placeShelf({ tray }: Contents, names: readonly string[], shelf: Rect, unit: number): [[string, Rect][], Rect] {
  const width = Math.min(names.length * GAUGE * unit, shelf.width - (tray ? shelf.height + GAP : 0));
  const band = { ...shelf, y: shelf.y + 4 * unit, width, height: 32 * unit };
  return [inBand(names, band), { ...shelf, x: shelf.x + Math.ceil(width), width: shelf.width - Math.ceil(width) }];
}

/** Cuts a part of this height, and a gap, off the top of a band. With a height of 0 the band is left whole. */
function offTop(band: Rect, height: number): [Rect, Rect] {
  const taken = height && height + GAP;
  return [
    { ...band, height },
    { ...band, y: band.y + taken, height: band.height - taken },
  ];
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
export function layoutUpright(contents: Contents, { size, coached, textScale }: Screen): Plan {
  const unit = clamp(Math.min(size.width / 390, size.height / 844), 1, 1.4);
  const [control, type] = [Math.ceil((TOUCH_TARGET + 1) * unit), unit * textScale];
  const page = { x: 6 * unit, y: 3 * unit, width: size.width - 12 * unit, height: size.height - 8 * unit };
  const heights = [32 * unit, control, coached ? 76 * type : 0, null, 54 * type, control + 3] as const;
  const [top, decks, coach, middle, bar, bottom] = stackRows(page, heights);
  const [gauges, title] = withTargets(top, [54 * unit]);
  const [deck, draw, discard, played, menu] = withTargets(decks, [control, control, control, control + 4]);
  const [first, rest] = splitGauges(contents, gauges.width, unit);
  // One token needs no row, and a short screen cannot spare one. The tray then has one place, beside the world deck.
  const hasShelf = rest.length > 0 || (contents.tray !== null && contents.mayKeep && size.height >= 700);
  const [shelf, floor] = offTop(middle, hasShelf ? control : 0);
  const [arena, hand] = arenaAbove(contents, floor, size, type);
  const [shelved, rack] = placeShelf(contents, rest, shelf, unit);
  const [world, tray] = hasShelf || !contents.tray ? [deck, rack] : withTargets(deck, [control]);
  const [undo, hint, inspect, confirm, endTurn] = columns(bottom, [1, 0.92, 1.1, 1.2, 1.95], GAP);
  const noteSize = 12.5 * type;
  const strips = { textScale, growth: 36 * unit, yields: 44 * type };
  // A boss has too much to say for a small whole card.
  const slots = new Map(
    (arena ? null : asGrid(contents, hand, noteSize * 2.4 + 12)) ?? asStrips(contents, hand, strips),
  );
  // The bar may grow into whatever the hand leaves free.
  const free = Math.max(bar.y - 120 * unit, ...[...slots.values()].map(({ rect }) => rect.y + rect.height + GAP));
  const prompt = { ...bar, y: Math.min(bar.y, free), height: bar.height + Math.max(0, bar.y - free) };
  return {
    ...{ size, shape: "upright", unit, title, undo, menu, prompt, endTurn, coach, slots, noteSize, playLine: 0 },
    dock: { hint, inspect, confirm },
    arena,
    piles: { world, draw, discard, played },
    gauges: new Map([...inBand(first, gauges), ...shelved]),
    hasSmallGauges: true,
    tray: placeTray(contents, tray, 170 * unit),
    spotlight: spotlightIn(hand, unit),
  };
}

/** Phones on their side, and small windows: the hand at the left, and the bar and the controls at the right. */
export function layoutSideways(contents: Contents, { size, coached, textScale }: Screen): Plan {
  const unit = clamp(Math.min(size.width / 844, size.height / 390), 1, 1.4);
  const [control, type] = [Math.ceil((TOUCH_TARGET + 1) * unit), unit * textScale];
  const page = { x: 6 * unit, y: 3 * unit, width: size.width - 12 * unit, height: size.height - 7 * unit };
  const [left, side] = withTargets(page, [(clamp(size.width * 0.3, 212, 240) + 60 * (textScale - 1)) * unit]);
  const [top, coach, middle] = stackRows(left, [control, coached ? 62 * type : 0, null]);
  const spare = top.width - contents.gauges.length * 58 * unit;
  const [row, world] = withTargets(top, [clamp(spare - (contents.tray ? 4 * control : 0), 96, 170 * unit)]);
  // The tray shares the top row if it can, since height is what this shape is short of.
  const leftBy = (gauge: number): number => Math.floor(row.width - (contents.gauges.length + 0.4) * gauge * unit - GAP);
  // The gauges narrow if that gives two keepsakes a token each, after the rules'.
  const three = 3 * control + 2 * GAP;
  const beside = contents.tray ? Math.max(leftBy(48), contents.mayKeep && leftBy(NARROW_GAUGE) > three ? three : 0) : 0;
  const [gauges, inRow] = beside >= control ? withTargets(row, [beside]) : [row, null];
  const [first, rest] = splitGauges(contents, gauges.width, unit);
  const [shelf, hand] = offTop(middle, rest.length > 0 || (contents.tray && !inRow) ? control : 0);
  const [shelved, rack] = placeShelf(contents, rest, shelf, unit);
  const [decks, prompt, tools, bottom] = stackRows(side, [control, null, control, control + 3]);
  const [title, draw, discard, played] = withTargets(decks, [control, control, control]);
  const [undo, hint, inspect, menu] = columns(tools, [1.1, 1, 1.25, 1], GAP);
  const [confirm, endTurn] = columns(bottom, [1, 1.7], GAP);
  return {
    ...{ size, shape: "sideways", unit, undo, menu, prompt, endTurn, coach, noteSize: 12.5 * type, playLine: 0 },
    arena: hasBoss(contents.world)
      ? { figure: figureAt(centreOf(prompt).x, prompt.y + 60 * unit, size), bar: null }
      : null,
    title: { ...title, width: title.width - GAP },
    dock: { hint, inspect, confirm },
    slots: new Map(asStrips(contents, hand, { textScale, growth: 40 * unit })),
    piles: { world, draw, discard, played },
    gauges: new Map([...inBand(first, { ...gauges, y: gauges.y + 6 * unit, height: 32 * unit }), ...shelved]),
    hasSmallGauges: true,
    tray: placeTray(contents, inRow ?? rack, 170 * unit),
    spotlight: spotlightIn(hand, unit),
  };
}
