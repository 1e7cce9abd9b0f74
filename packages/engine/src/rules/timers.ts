import { MAX_AMOUNT } from "../model/limits.ts";
import { has, where } from "../model/lists.ts";
import { BY_RULES, type Card, type Cause, withCounters } from "../model/state.ts";
import { hazardOf, type World } from "../model/world.ts";
import { type Draft, emit } from "./draft.ts";
import { idsOf, isConcealed, takeFromHand } from "./hand.ts";

/** A hazard as it enters the hand, with its timer set if it has one. */
export function withFullTimer(world: World, card: Card): Card {
  const { timer } = hazardOf(world, card);
  return timer ? withCounters(card, card.frozen, card.progress, timer) : card;
}

/** Changes the timers of these cards, and returns the cards as they now are. One with no timer is left alone. */
function move({ state }: Draft, cards: readonly Card[], by: number): Card[] {
  const moved = (card: Card): Card =>
    card.timer ? withCounters(card, card.frozen, card.progress, Math.min(MAX_AMOUNT, card.timer + by)) : card;
  state.hand = state.hand.map((card) => (has(cards, card) ? moved(card) : card));
  return cards.map(moved);
}

/**
 * Those that `by` runs out all leave the game, and then their hooks resolve, oldest first. Concealed ones go before
 * the rest: a view cannot show their hooks, so none may wait behind another hazard's choice.
 */
function hatch(draft: Draft, cards: readonly Card[], by: number, cause: Cause): void {
  const due = where(cards, ({ timer }) => timer !== undefined && timer + by <= 0);
  if (due.length === 0) return;
  const hatched = takeFromHand(draft, idsOf(due));
  for (const card of hatched) emit(draft, { type: "HazardHatched", cause, card });
  const unseen = (card: Card): number => Number(isConcealed(draft.world, card, draft.state.light));
  for (const card of hatched.toReversed().sort((a, b) => unseen(a) - unseen(b))) {
    const effect = hazardOf(draft.world, card).onHatch;
    if (effect) draft.stack.push({ kind: "effect", effect, cause: { kind: "hook", hook: "onHatch", card } });
  }
}

/** `cards` are in hand, in its order. */
export function shiftTimers(draft: Draft, cards: readonly Card[], by: number, cause: Cause): void {
  if (cards.length === 0) return;
  emit(draft, { type: "TimersShifted", cause, cards: move(draft, cards, by), by });
  hatch(draft, cards, by, cause);
}

export function tickTimers(draft: Draft): void {
  const cards = where(draft.state.hand, (card) => card.timer !== undefined);
  if (cards.length === 0) return;
  emit(draft, { type: "TimersTicked", cause: BY_RULES, cards: move(draft, cards, -1) });
  hatch(draft, cards, -1, BY_RULES);
}
