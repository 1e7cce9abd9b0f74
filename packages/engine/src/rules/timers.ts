import { compiledOf } from "../effects/compiled.ts";
import { MAX_AMOUNT } from "../model/limits.ts";
import { mapped, where } from "../model/lists.ts";
import { BY_RULES, type Card, type Cause, withCounters } from "../model/state.ts";
import { hazardOf } from "../model/world.ts";
import { type Draft, emit } from "./draft.ts";
import { happenTo, idsOf, isConcealed, snapshot, takeFromHand } from "./hand.ts";
import { isSilenced, pushHook } from "./hazards.ts";

/** Changes the timers of these cards, and returns the cards as they now are. One with no timer is left alone. */
const move = ({ state }: Draft, cards: readonly Card[], by: number): Card[] => {
  const moved = mapped(cards, (card) =>
    card.timer ? withCounters(card, card.frozen, card.progress, Math.min(MAX_AMOUNT, card.timer + by)) : card,
  );
  state.hand = mapped(state.hand, (card) =>
    card.timer && cards.includes(card) ? (moved[cards.indexOf(card)] as Card) : card,
  );
  return moved;
};

/**
 * Those that `by` runs out all leave the game, and then their hooks resolve, oldest first. Concealed ones go before
 * the rest: a view cannot show their hooks, so none may wait behind another hazard's choice.
 */
const hatch = (draft: Draft, cards: readonly Card[], by: number, cause: Cause): void => {
  const due = where(cards, ({ timer }) => timer !== undefined && timer + by <= 0);
  if (due.length === 0) return;
  const hatched = mapped(due, (card) => snapshot(draft, withCounters(card, card.frozen, card.progress, 0)));
  for (const card of takeFromHand(draft, idsOf(due))) emit(draft, { type: "HazardHatched", cause, card });
  happenTo(draft, "hatch", hatched, cause);
  const unseen = (card: Card): number => Number(isConcealed(draft, card, draft.state.light));
  for (const card of due.length > 1 ? hatched.toReversed().sort((a, b) => unseen(a) - unseen(b)) : hatched) {
    const effect = hazardOf(draft.world, card).onHatch;
    if (effect && !isSilenced(draft, card)) pushHook(draft, card, "onHatch", compiledOf(draft.rules, effect));
  }
};

/** `cards` are in hand, in its order. */
export const shiftTimers = (draft: Draft, cards: readonly Card[], by: number, cause: Cause): void => {
  if (cards.length === 0 || by === 0) return;
  emit(draft, { type: "TimersShifted", cause, cards: move(draft, cards, by), by });
  hatch(draft, cards, by, cause);
};

export const tickTimers = (draft: Draft): void => {
  const cards = where(draft.state.hand, (card) => card.timer !== undefined);
  if (cards.length === 0) return;
  emit(draft, { type: "TimersTicked", cause: BY_RULES, cards: move(draft, cards, -1) });
  hatch(draft, cards, -1, BY_RULES);
};
