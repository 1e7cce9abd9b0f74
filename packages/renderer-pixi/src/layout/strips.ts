import type { SeenCard, World } from "@walkers-wake/engine";
import { countersOf } from "../face.ts";
import type { Rect } from "../geometry.ts";
import { estimate } from "../text/ruler.ts";
import { COPIES_BADGE, planStrip, STRIP_HEIGHT, STRIP_HEIGHTS, stripParts } from "../text/strip-plan.ts";
import { type Contents, LEGIBLE } from "./layout.ts";
import { columns, rows } from "./split.ts";
import { apart, linesOf, type Placed, type Places, placeStack, type Stack, stacked } from "./stacks.ts";

const GAP = 3;
/** A strip is no wider than the first while it can be helped, and no narrower than the second. */
const [WIDEST, NARROWEST] = [520, 165];
/** A strip this wide is as easy to read as any. */
const ROOMY = 270;
/** In pixels of type. */
const SIZE_STEP = 1.25;

/** How well a hand is shown. Each sets rules in `size` type, or leaves them out where that is 0. */
interface Grade {
  readonly group: (cards: readonly SeenCard[], contents: Contents) => Stack[];
  readonly hazardSize: number;
  readonly cardSize: number;
  readonly narrowest: number;
}

/** Alike cards stack first, then strips narrow, then type shrinks, and only then are rules left to Inspect. */
function gradesOf(textScale: number): Grade[] {
  const easy = 13 * textScale;
  // Large text shrinks a step at a time, or it would fall to the small size with room to spare.
  const between = Array.from({ length: Math.ceil((easy - 12) / SIZE_STEP) }, (_, steps) => easy - steps * SIZE_STEP);
  const grade = (size: number, narrowest: number): Grade => ({
    ...{ group: stacked, narrowest },
    ...{ hazardSize: size, cardSize: size },
  });
  return [
    { ...grade(easy + 1, ROOMY), group: apart },
    ...[...between, 12].flatMap((size) => [grade(size, ROOMY), grade(size, NARROWEST)]),
    grade(LEGIBLE, NARROWEST),
    { ...grade(LEGIBLE, NARROWEST), cardSize: 0 },
    grade(0, NARROWEST),
    grade(0, NARROWEST * 0.66),
  ];
}

const heights = new WeakMap<World, Map<string, number>>();

/** The least height at which a strip holds its rules. The table is laid out after every event, so each is kept. */
function heightFor({ world, faceOf }: Contents, [card]: Stack, width: number, fontSize: number): number {
  if (fontSize === 0) return STRIP_HEIGHT;
  const known = heights.get(world) ?? new Map<string, number>();
  heights.set(world, known.size > 5000 ? new Map() : known);
  const key = faceOf(card).key + JSON.stringify([{ ...card, id: 0 }, width, fontSize]);
  const holds = (height: number): unknown => {
    const { name, rules } = planStrip(estimate, world, faceOf(card), { width, height }, countersOf(card, false, 1));
    // A name is cut short only where the strip is as wide as any: narrower ones then give way to wider.
    return (width >= ROOMY || !name.isCut) && rules(fontSize, false);
  };
  const height = known.get(key) ?? STRIP_HEIGHTS.find(holds) ?? Number.POSITIVE_INFINITY;
  known.set(key, height);
  return height;
}

interface Line {
  readonly stacks: Places;
  readonly across: number;
  readonly height: number;
}

function totalOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { height }) => sum + height + GAP, 0);
}

/** Each way of setting some cards in columns, the fewest first. */
function settingsOf(
  contents: Contents,
  stacks: readonly Stack[],
  width: number,
  size: number,
  narrowest: number,
): Line[][] {
  const fewest = Math.ceil(width / WIDEST);
  const most = Math.max(fewest, Math.floor(width / narrowest));
  return Array.from({ length: most - fewest + 1 }, (_, more) => {
    const across = fewest + more;
    const span = Math.floor((width + GAP) / across - GAP) - 1;
    return linesOf(stacks, across, contents).map((line) => ({
      ...{ stacks: line, across },
      height: Math.max(...line.map((stack) => (stack ? heightFor(contents, stack, span, size) : 0))),
    }));
  });
}

function placeLine({ stacks, across }: Line, band: Rect): Placed {
  const rects = columns(band, Array<number>(across).fill(1), GAP);
  return stacks.flatMap((stack, index) => {
    if (!stack) return [];
    const rect = rects[index] as Rect;
    const top = stack.length > 1 ? COPIES_BADGE.height : 0;
    const note = { x: rect.x, y: rect.y + top, width: stripParts(rect).picture, height: rect.height - top };
    return placeStack(stack, { rect, raised: rect, note });
  });
}

/** Lines grow into spare room. Of what is still left, hazards keep to the top, and cards to the foot, near the thumb. */
function placeLines(above: readonly Line[], below: readonly Line[], area: Rect, growth: number): Placed {
  const lines = [...above, ...below];
  const spare = area.height - totalOf(lines);
  const more = Math.min(growth, spare / Math.max(1, lines.length));
  const grown = (line: Line): number => line.height + more;
  const bands = rows(area, [...above.map(grown), spare - more * lines.length, ...below.map(grown)], GAP);
  return lines.flatMap((line, at) => placeLine(line, bands[at < above.length ? at : at + 1] as Rect));
}

interface StripOptions {
  readonly textScale: number;
  /** How much taller than it need be a strip may be. */
  readonly growth: number;
  /** How much height is left free at the foot, where the hand can spare it. */
  readonly yields?: number;
}

function fit(contents: Contents, area: Rect, grade: Grade, { growth, yields = 0 }: StripOptions): Placed | null {
  const { hazards, cards } = contents;
  const { group, narrowest } = grade;
  // Hazards have more to say, and are put side by side last.
  const forHazards = grade.hazardSize > LEGIBLE ? Math.max(narrowest, ROOMY * 0.8) : narrowest;
  for (const above of settingsOf(contents, group(hazards, contents), area.width, grade.hazardSize, forHazards)) {
    for (const below of settingsOf(contents, group(cards, contents), area.width, grade.cardSize, narrowest)) {
      const spare = area.height - totalOf([...above, ...below]);
      if (spare >= 0)
        return placeLines(above, below, { ...area, height: area.height - Math.min(yields, spare) }, growth);
    }
  }
  return null;
}

/** More cards than can each be a fair target: all are still there, in columns of short strips. */
function crammed(contents: Contents, area: Rect): Placed {
  const stacks = [...stacked(contents.hazards, contents), ...stacked(contents.cards, contents)];
  const across = Math.max(1, Math.floor(area.width / (NARROWEST * 0.66)), Math.ceil(Math.sqrt(stacks.length / 6)));
  const lines = linesOf(stacks, across, contents);
  const bands = rows(area, Array<number>(lines.length).fill(1), 1);
  return lines.flatMap((line, at) => placeLine({ stacks: line, across, height: 0 }, bands[at] as Rect));
}

/** Every card on its side. In an area that is wide enough, hazards have a lane to the left of the player's cards. */
export function asStrips(contents: Contents, area: Rect, options: StripOptions): Placed {
  const isMixed = contents.hazards.length > 0 && contents.cards.length > 0;
  const [left, right] = columns(area, [1.1, 1], GAP * 2);
  const grades = gradesOf(options.textScale);
  // An ordered row is plainest in one column, which is worth smaller type.
  const isOrdered = [...contents.hazards, ...contents.cards].some(contents.isOrdered);
  const unwrapped = grades.filter(
    ({ cardSize, narrowest }) => isOrdered && cardSize > 0 && (narrowest === ROOMY || cardSize === LEGIBLE),
  );
  for (const grade of [...unwrapped.map((each) => ({ ...each, narrowest: ROOMY })), ...grades]) {
    const hasLanes = isMixed && area.width > area.height && right.width >= grade.narrowest;
    const hazards = hasLanes ? fit({ ...contents, cards: [] }, left, grade, options) : null;
    const cards = hazards && fit({ ...contents, hazards: [] }, right, grade, options);
    const placed = hazards && cards ? [...hazards, ...cards] : fit(contents, area, grade, options);
    if (placed) return placed;
  }
  return crammed(contents, area);
}
