import { cardAround, centreOf, clamp, type Rect } from "../geometry.ts";
import { asGrid, asStrips } from "./compact-hand.ts";
import { type Contents, type GaugeName, type Layout, MIN_CARD_WIDTH, type Screen, TOUCH_TARGET } from "./layout.ts";
import { columns, rows } from "./split.ts";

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

/** Phones and tablets held upright: the hand runs down the middle, with the controls under the thumb. */
export function layoutUpright(contents: Contents, { size, coached }: Screen): Layout {
  const unit = clamp(Math.min(size.width / 390, size.height / 844), 1, 1.4);
  const control = Math.ceil((TOUCH_TARGET + 1) * unit);
  const page = { x: 8 * unit, y: 4 * unit, width: size.width - 16 * unit, height: size.height - 10 * unit };
  const [top, decks, coach, hand, prompt, bottom] = stackRows(page, [
    32 * unit,
    control,
    coached ? 104 * unit : 0,
    null,
    52 * unit,
    56 * unit,
  ]);
  const [gauges, title] = columns(top, [5, 1], GAP);
  const [world, draw, discard, played] = columns(decks, [3.1, 1, 1.15, 1.05], GAP);
  const [menu, undo, endTurn] = columns(bottom, [1, 1, 4.4], GAP);
  return {
    ...{ size, shape: "upright", unit, title, undo, menu, prompt, endTurn, coach, playLine: null },
    slots: new Map(asGrid(contents, hand) ?? asStrips(contents, hand, 1, 88 * unit)),
    piles: { world, draw, discard, played },
    gauges: placeGauges(contents.gauges, gauges),
    spotlight: spotlightIn(hand, unit),
  };
}

/** Phones on their side, and small windows: hazards and cards in two columns, with the controls at the right. */
export function layoutSideways(contents: Contents, { size, coached }: Screen): Layout {
  const unit = clamp(Math.min(size.width / 844, size.height / 390), 1, 1.4);
  const control = Math.ceil((TOUCH_TARGET + 1) * unit);
  const page = { x: 6 * unit, y: 4 * unit, width: size.width - 12 * unit, height: size.height - 8 * unit };
  const [left, side] = columns(page, [page.width - 216 * unit, 210 * unit], 6 * unit);
  const [coach, hand] = stackRows(left, [coached ? 68 * unit : 0, null]);
  const [gauges, first, second, prompt, bottom] = stackRows(side, [32 * unit, control, control, null, 112 * unit]);
  const [world, title] = columns(first, [2.5, 1], GAP);
  const [draw, discard, played] = columns(second, [1, 1, 1], GAP);
  const [buttons, endTurn] = columns(bottom, [1, 3], GAP);
  const [undo, menu] = rows(buttons, [1, 1], GAP);
  return {
    ...{ size, shape: "sideways", unit, title, undo, menu, prompt, endTurn, coach, playLine: null },
    slots: new Map(asStrips(contents, hand, 2, 96 * unit)),
    piles: { world, draw, discard, played },
    gauges: placeGauges(contents.gauges, gauges),
    spotlight: spotlightIn(hand, unit),
  };
}
