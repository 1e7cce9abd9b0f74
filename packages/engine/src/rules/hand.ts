import { isBare } from "../effects/step.ts";
import type { Moment } from "../language/amount.ts";
import type { Ban } from "../language/powers.ts";
import { joined, mapped, where } from "../model/lists.ts";
import { kitBy } from "../model/rulebook.ts";
import { type Card, type CardId, type Cause, type Frame, type Snapshot, withCounters } from "../model/state.ts";
import { isForbidden } from "../read/read.ts";
import { rowOrder } from "../read/rows.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit, type Position } from "./draft.ts";
import { onLeaving } from "./marks.ts";
import { blind, happen } from "./moments.ts";

export const isHazard = ({ rules }: Position, card: Card): boolean => kitBy(rules, card.id, card.templateId).isHazard;

export const isConcealed = ({ rules }: Position, card: Card, light: number): boolean =>
  kitBy(rules, card.id, card.templateId).depth > light;

export const hazardsInHand = (position: Position): Card[] =>
  where(position.state.hand, (card) => isHazard(position, card));

export const countHazards = (position: Position): number => {
  let count = 0;
  const { hand } = position.state;
  for (let place = 0; place < hand.length; place++) if (isHazard(position, hand[place] as Card)) count++;
  return count;
};

/** Whether it is a hazard that a choice may pick. */
export const isVisibleHazard = ({ rules, state }: Position, card: Card): boolean => {
  const { isHazard, depth } = kitBy(rules, card.id, card.templateId);
  return isHazard && depth <= state.light;
};

export const hasVisibleHazard = (position: Position): boolean => {
  const { hand } = position.state;
  for (let place = 0; place < hand.length; place++) if (isVisibleHazard(position, hand[place] as Card)) return true;
  return false;
};

export const visibleHazards = (position: Position): Card[] =>
  where(position.state.hand, (card) => isVisibleHazard(position, card));

export const playerCardsInHand = (position: Position): Card[] =>
  where(position.state.hand, (card) => !isHazard(position, card));

export const unfrozenCards = (position: Position): Card[] =>
  where(position.state.hand, (card) => !card.frozen && !isHazard(position, card));

export const frozenCards = (position: Position): Card[] =>
  where(position.state.hand, (card) => card.frozen !== undefined && !isHazard(position, card));

/** Those of some cards that no change shields from this. */
export const unshielded = (position: Position, cards: Card[], ban: Ban, cause: Cause): Card[] => {
  if (!position.rules.altered[ban]) return cards;
  return where(cards, (card) => !isForbidden(position, ban, card, sourceOf(position, { cause })));
};

export const findInHand = ({ state }: Pick<Position, "state">, cardId: CardId): Card | undefined => {
  const { hand } = state;
  for (let place = 0; place < hand.length; place++) if ((hand[place] as Card).id === cardId) return hand[place];
  return undefined;
};

export const idsOf = (cards: readonly { readonly id: CardId }[]): CardId[] => {
  const ids = new Array<CardId>(cards.length);
  for (let i = 0; i < cards.length; i++) ids[i] = (cards[i] as Card).id;
  return ids;
};

/** A card of the hand as it is now, to be read once it has left. */
export const snapshot = (position: Position, card: Card): Card & Snapshot => {
  const { rules, state } = position;
  if (rules.isPlain) return card;
  const { id, templateId, progress } = card;
  const order = rules.orderedRows.hazard || rules.orderedRows.player ? rowOrder(position) : idsOf(state.hand);
  // Most cards have nothing else on them, and a spread is slow.
  if (card.frozen || card.timer || card.marks || card.intent) return { ...card, order };
  return progress ? { id, templateId, progress, order } : { id, templateId, order };
};

const rememberIn = (draft: Draft, frames: Frame[], card: Card): void => {
  draft.work += frames.length;
  for (let place = 0; place < frames.length; place++) {
    const frame = frames[place] as Frame;
    if (frame.kind !== "effect" && frame.kind !== "trigger") continue;
    const { cause } = frame;
    if (cause.kind !== "trigger" && isBare(frame)) continue;
    const isIt = frame.it?.id === card.id;
    const isSelf = frame.kind === "effect" && "card" in cause && cause.card.id === card.id;
    if (!isIt && !isSelf) continue;
    const was = snapshot(draft, card);
    const self = cause.kind === "hook" && cause.card.templateId === card.templateId ? was : blind(draft, was);
    frames[place] = { ...frame, ...(isSelf && { self }), ...(isIt && { it: blind(draft, was) }) };
  }
};

/** Work that is waiting will read a card that leaves the hand as it is now, and not as it was when that work was stacked. */
const remember = (draft: Draft, card: Card): void => {
  if (draft.stack.length > 0) rememberIn(draft, draft.stack, card);
  if (draft.early) rememberIn(draft, draft.early, card);
};

/** Removes cards from the hand and returns them, in hand order and as they are outside it. */
export const takeFromHand = (draft: Draft, ids: readonly CardId[]): Card[] => {
  const kept: Card[] = [];
  const taken: Card[] = [];
  for (const card of draft.state.hand) {
    if (ids.includes(card.id)) {
      if (!draft.rules.isPlain) remember(draft, card);
      taken.push(onLeaving(draft, card));
    } else kept.push(card);
  }
  draft.state.hand = kept;
  return taken;
};

/** `takeFromHand` for one card, the commonest case by far. `card` is the very object in the hand, and `was` how it leaves. */
export const takeOne = (draft: Draft, card: Card, was: Card = card): Card => {
  const { hand } = draft.state;
  const kept = new Array<Card>(hand.length - 1);
  for (let from = 0, to = 0; from < hand.length; from++) if (hand[from] !== card) kept[to++] = hand[from] as Card;
  if (!draft.rules.isPlain) remember(draft, was);
  draft.state.hand = kept;
  return onLeaving(draft, was);
};

/** The same moment for each of some cards, if anything waits for it. */
export const happenTo = (draft: Draft, moment: Moment, cards: readonly Snapshot[], cause: Cause): void => {
  if (draft.rules.heard[moment])
    for (const it of cards) happen(draft, moment, { from: sourceOf(draft, { cause }), it });
};

/** Sets the frozen counters of cards in hand and returns those cards as they now are. */
export const setFrozen = ({ state }: Draft, isSet: (card: Card) => boolean, frozen: (card: Card) => number): Card[] => {
  const hand = state.hand.slice();
  const set: Card[] = [];
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    if (!isSet(card)) continue;
    hand[place] = withCounters(card, frozen(card), card.progress);
    set.push(hand[place] as Card);
  }
  state.hand = hand;
  return set;
};

export const discardFromHand = (draft: Draft, ids: readonly CardId[], cause: Cause): void => {
  if (ids.length === 0) return;
  const cards = takeFromHand(draft, ids);
  draft.state.playerDiscard = joined(draft.state.playerDiscard, cards);
  emit(draft, { type: "CardsDiscarded", cause, cards, from: "hand" });
};

export const destroyInHand = (
  draft: Draft,
  ids: readonly CardId[],
  by: "effect" | "burn" | "snatch",
  cause: Cause,
): void => {
  if (ids.length === 0) return;
  const { state } = draft;
  const watched = draft.rules.heard.destroy ? where(state.hand, ({ id }) => ids.includes(id)) : [];
  const leaving = mapped(watched, (card) => snapshot(draft, card));
  const cards = takeFromHand(draft, ids);
  state.destroyed = joined(state.destroyed, cards);
  emit(draft, { type: "CardsDestroyed", cause, cards, by });
  happenTo(draft, "destroy", leaving, cause);
};
