import type { SeenCard } from "@walkers-wake/engine";
import { CARD_ASPECT, cardAround, cardRect, clamp, type Rect } from "../geometry.ts";
import { figureAt, hasBoss, isBoss } from "./arena.ts";
import { wideGauges } from "./gauges.ts";
import { type Contents, MIN_CARD_WIDTH, type Plan, type Screen, TOUCH_TARGET } from "./layout.ts";
import { columns } from "./split.ts";
import type { Placed } from "./stacks.ts";
import { asStrips } from "./strips.ts";
import { placeTray } from "./tray.ts";
import { asRow, roomyWidth } from "./whole-cards.ts";

const NARROWEST = 1000;
/** A boss says so much that, on a card narrower than this, it reads better as a strip. */
const LEAST_BOSS = 200;
const LEAST_ROW = Math.ceil(MIN_CARD_WIDTH * CARD_ASPECT);

/** The boss's card on one side of an opening that its face is seen through, and the rest on the other, if they go in. */
function besideBoss(
  contents: Contents,
  row: Rect,
  opening: Rect,
  gap: number,
  band: number,
  textScale: number,
): Placed | null {
  const { world, hazards } = contents;
  const from = opening.x + opening.width + gap;
  const [left, right] = [
    { ...row, width: opening.x - gap - row.x },
    { ...row, x: from, width: row.x + row.width - from },
  ];
  const [boss, rest] = [true, false].map((is) => hazards.filter((card) => isBoss(world, card) === is)) as [
    SeenCard[],
    SeenCard[],
  ];
  // The boss goes on the left, which would part it from its neighbours unless it is first.
  if (boss.some((card, place) => contents.isOrdered(card) && hazards[place] !== card)) return null;
  const rowOf = (cards: readonly SeenCard[], side: Rect): Placed | null =>
    cards.length === 0 ? [] : asRow(contents, cards, side, opening.x, gap, band);
  const others = rowOf(rest, right);
  const bosses =
    row.height < LEAST_BOSS * CARD_ASPECT
      ? asStrips({ ...contents, hazards: boss, cards: [] }, left, { textScale, growth: 40 })
      : rowOf(boss, left);
  return bosses && others ? [...bosses, ...others] : null;
}

/** Desktops, and tablets on their side: a row of hazards above a row of cards. Null if those would not be readable. */
export function layoutWide(contents: Contents, { size, touch, coached, textScale }: Screen): Plan | null {
  const unit = Math.min(size.width / 1440, Math.max(size.height / 900, 0.74));
  const u = (length: number): number => Math.round(length * unit);
  const control = touch ? TOUCH_TARGET : Math.max(24, u(30));
  const noteSize = Math.max(12, 16 * unit) * textScale;
  // From the top: the gauges, the menu, the hazards, their notes, the bar, room for a lifted card, and the player's own.
  const top = u(72) + control + u(8);
  const [bar, lift] = [Math.round(Math.max(noteSize * 2.75 + 8, control + 8)), u(20)];
  const floor = size.height - clamp(Math.round((size.height - 560) * 0.11), 14, u(40));
  const free = floor - top - bar - lift - 4;
  // A note has two lines if the cards can spare them.
  const band = Math.round(clamp(free - LEAST_ROW * 2, Math.max(control + 4, noteSize * 1.16 + 9), noteSize * 2.32 + 9));
  const room = free - band;
  if (size.width < NARROWEST || room < LEAST_ROW * 2) return null;

  const lower = clamp(Math.floor(room * 0.452), LEAST_ROW, Math.max(LEAST_ROW, u(282)));
  const upper = Math.min(room - lower, Math.max(LEAST_ROW, u(342)));
  const slack = room - lower - upper;
  // On a very wide window the sides stay within reach.
  const left = Math.max(u(30), Math.round(size.width / 2) - u(900));
  const [right, centre] = [size.width - left, size.width / 2];
  const [pile, deck, ending] = [
    Math.max(66, u(84)),
    Math.max(96, u(120)),
    Math.max(150, u(206)) * (1 + (textScale - 1) / 2),
  ];
  const side = coached ? Math.max(210, u(250)) * textScale : 0;
  const between = (from: number, to: number): Pick<Rect, "x" | "width"> => ({
    x: left + from + u(20),
    width: right - left - from - to - u(40),
  });
  const hazards = { ...between(Math.max(deck, side), deck), y: top + Math.round(slack * 0.4), height: upper };
  const cards = { ...between(Math.max(pile * 2 + u(8), side), ending), y: floor - lower, height: lower };
  // Giving up its gaps and margins makes room for a sixth whole card at 1280x720.
  const squeezed = { ...cards, x: cards.x - u(14), width: cards.width + u(14) * 2 };
  const promptTop = hazards.y + upper + band + 4;
  const row =
    asRow(contents, contents.cards, cards, centre, u(12)) ?? asRow(contents, contents.cards, squeezed, centre, 3);
  // Strips are short of height and are never lifted, so they take all that the bar can spare.
  const [promptFoot, handTop] = row ? [cards.y - lift, cards.y] : [promptTop + bar, promptTop + bar + 4];
  const [undo, menu] = columns({ x: right - u(520), y: u(72), width: u(520), height: control }, [1, 4.2], u(8));
  const strips = { textScale, growth: 40 };
  const label = Math.max(24, u(30));
  const [deckFoot, pileTop] = [hazards.y + deck * CARD_ASPECT + label + 14, floor - pile * CARD_ASPECT - label];
  const opening = { ...hazards, x: centre - u(130), width: u(260) };
  const flanking = hasBoss(contents.world) ? besideBoss(contents, hazards, opening, u(12), band, textScale) : null;
  const figure = figureAt(centre, hazards.y + upper * 0.3, size);
  return {
    arena: hasBoss(contents.world) ? { figure, bar: flanking && opening } : null,
    ...{ size, shape: "wide", unit, undo, menu, noteSize, dock: null },
    slots: new Map([
      ...(flanking ??
        asRow(contents, contents.hazards, hazards, centre, u(18), band) ??
        asStrips({ ...contents, cards: [] }, { ...hazards, height: upper + band }, strips)),
      ...(row ?? asStrips({ ...contents, hazards: [] }, { ...cards, y: handTop, height: floor - handTop }, strips)),
    ]),
    piles: {
      world: cardRect(left, hazards.y, deck),
      draw: cardRect(left, pileTop, pile),
      discard: cardRect(left + pile + u(8), pileTop, pile),
      played: cardRect(right - deck, hazards.y, deck),
    },
    ...wideGauges(contents.gauges, { x: left, y: u(14), width: right - left - u(440), height: u(56) }),
    tray: placeTray(contents, { ...undo, x: left, width: undo.x - left - u(12) }, Math.max(150, u(190))),
    title: { x: right - u(430), y: u(10), width: u(430), height: u(56) },
    prompt: { ...cards, y: promptTop, height: promptFoot - promptTop },
    endTurn: { x: right - ending, y: promptTop, width: ending, height: floor - promptTop },
    coach: { x: left, y: deckFoot, width: side, height: pileTop - 6 - deckFoot },
    // As large as a card in hand, so that one painting serves for both.
    spotlight: cardAround({ x: centre, y: promptTop }, roomyWidth(cards, u(12))),
    playLine: handTop - u(8),
  };
}
