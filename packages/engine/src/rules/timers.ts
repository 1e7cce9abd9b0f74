import { compiledOf } from "../effects/compiled.ts";
import { MAX_AMOUNT } from "../model/limits.ts";
import { sortedBy, where } from "../model/lists.ts";
import { BY_RULES, type Card, type Cause, type Snapshot, withCounters } from "../model/state.ts";
import { hazardOf } from "../model/world.ts";
import { type Draft, emit } from "./draft.ts";
import { alterInHand, happenTo, idsOf, isConcealed, snapshot, takeFromHand } from "./hand.ts";
import { isSilenced, pushHook } from "./hazards.ts";

export const hasTimer = (card: Card): boolean => card.timer !== undefined;

const shifted = (card: Card, by: number): Card =>
  card.timer ? withCounters(card, card.frozen, card.progress, Math.min(MAX_AMOUNT, card.timer + by)) : card;

const lastFirst = <C extends Card>(draft: Draft, cards: readonly C[]): C[] =>
  sortedBy(cards.toReversed(), (card) => Number(isConcealed(draft, card, draft.state.light)));

/**
 * Those that `by` runs out all leave the game, and then their hooks resolve, oldest first. Concealed ones go before
 * the rest: a view cannot show their hooks, so none may wait behind another hazard's choice.
 */
const hatch = (draft: Draft, cards: readonly Card[], by: number, cause: Cause): void => {
  const hatched: (Card & Snapshot)[] = [];
  for (let place = 0; place < cards.length; place++) {
    const card = cards[place] as Card;
    const { timer } = card;
    if (timer && timer + by <= 0) hatched.push(snapshot(draft, withCounters(card, card.frozen, card.progress, 0)));
  }
  if (hatched.length === 0) return;
  for (const card of takeFromHand(draft, idsOf(hatched))) emit(draft, { type: "HazardHatched", cause, card });
  happenTo(draft, "hatch", hatched, cause);
  for (const card of hatched.length > 1 ? lastFirst(draft, hatched) : hatched) {
    const effect = hazardOf(draft.world, card).onHatch;
    if (effect && !isSilenced(draft, card)) pushHook(draft, card, "onHatch", compiledOf(draft.rules, effect));
  }
};

/** `cards` are in hand, in its order. */
export const shiftTimers = (draft: Draft, cards: readonly Card[], by: number, cause: Cause): void => {
  if (cards.length === 0 || by === 0) return;
  emit(draft, { type: "TimersShifted", cause, cards: alterInHand(draft, cards, shifted, by), by });
  hatch(draft, cards, by, cause);
};

export const tickTimers = (draft: Draft): void => {
  const cards = where(draft.state.hand, hasTimer);
  if (cards.length === 0) return;
  emit(draft, { type: "TimersTicked", cause: BY_RULES, cards: alterInHand(draft, cards, shifted, -1) });
  hatch(draft, cards, -1, BY_RULES);
};
