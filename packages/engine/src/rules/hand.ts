import { isBare } from "../effects/step.ts";
import type { Moment } from "../language/amount.ts";
import type { Ban } from "../language/powers.ts";
import { has, joined, mapped, where } from "../model/lists.ts";
import { kitBy } from "../model/rulebook.ts";
import {
  type Card,
  type CardId,
  type Cause,
  type Frame,
  NO_CARDS,
  type Snapshot,
  withCounters,
} from "../model/state.ts";
import { isForbidden } from "../read/read.ts";
import { rowOrder } from "../read/rows.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit, type Position } from "./draft.ts";
import { onLeaving } from "./marks.ts";
import { blind, happen } from "./moments.ts";

export const isHazard = ({ rules }: Position, card: Card): boolean => kitBy(rules, card.id, card.templateId).isHazard;

export const isConcealed = ({ rules }: Position, card: Card, light: number): boolean =>
  kitBy(rules, card.id, card.templateId).depth > light;

/** The test is given the position, so that no closure need be made for it. */
const inHand = (position: Position, isWanted: (position: Position, card: Card) => boolean): Card[] => {
  const found: Card[] = [];
  const { hand } = position.state;
  for (let place = 0; place < hand.length; place++)
    if (isWanted(position, hand[place] as Card)) found.push(hand[place] as Card);
  return found;
};

export const hazardsInHand = (position: Position): Card[] => inHand(position, isHazard);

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

export const visibleHazards = (position: Position): Card[] => inHand(position, isVisibleHazard);

const isPlayers = (position: Position, card: Card): boolean => !isHazard(position, card);
const isUnfrozen = (position: Position, card: Card): boolean => !card.frozen && isPlayers(position, card);
const isLocked = (position: Position, card: Card): boolean => card.frozen !== undefined && isPlayers(position, card);

export const playerCardsInHand = (position: Position): Card[] => inHand(position, isPlayers);

export const unfrozenCards = (position: Position): Card[] => inHand(position, isUnfrozen);

export const frozenCards = (position: Position): Card[] => inHand(position, isLocked);

const permitted = (position: Position, cards: Card[], ban: Ban, cause: Cause): Card[] =>
  where(cards, (card) => !isForbidden(position, ban, card, sourceOf(position, { cause })));

/** Those of some cards that no change shields from this. */
export const unshielded = (position: Position, cards: Card[], ban: Ban, cause: Cause): Card[] =>
  position.rules.altered[ban] ? permitted(position, cards, ban, cause) : cards;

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
  const { hand } = draft.state;
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    if (has(ids, card.id)) {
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

/** Changes some cards of the hand, given in its order, and returns them as they now are. `by` saves making a closure. */
export const alterInHand = (
  { state }: Draft,
  cards: readonly Card[],
  altered: (card: Card, by: number) => Card,
  by: number,
): Card[] => {
  const hand = state.hand.slice();
  const changed: Card[] = [];
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    if (card !== cards[changed.length]) continue;
    hand[place] = altered(card, by);
    changed.push(hand[place] as Card);
  }
  state.hand = hand;
  return changed;
};

const frozenFor = (card: Card, turns: number): Card => withCounters(card, turns, card.progress);

export const setFrozen = (draft: Draft, cards: readonly Card[], turns: number): Card[] =>
  alterInHand(
    draft,
    where(draft.state.hand, (card) => has(cards, card)),
    frozenFor,
    turns,
  );

export const discardFromHand = (draft: Draft, ids: readonly CardId[], cause: Cause): void => {
  if (ids.length === 0) return;
  const cards = takeFromHand(draft, ids);
  draft.state.playerDiscard = joined(draft.state.playerDiscard, cards);
  emit(draft, { type: "CardsDiscarded", cause, cards, from: "hand" });
};

const snapshotsOf = (position: Position, ids: readonly CardId[]): Snapshot[] =>
  mapped(
    where(position.state.hand, ({ id }) => has(ids, id)),
    (card) => snapshot(position, card),
  );

export const destroyInHand = (
  draft: Draft,
  ids: readonly CardId[],
  by: "effect" | "burn" | "snatch",
  cause: Cause,
): void => {
  if (ids.length === 0) return;
  const { state } = draft;
  const leaving = draft.rules.heard.destroy ? snapshotsOf(draft, ids) : NO_CARDS;
  const cards = takeFromHand(draft, ids);
  state.destroyed = joined(state.destroyed, cards);
  emit(draft, { type: "CardsDestroyed", cause, cards, by });
  happenTo(draft, "destroy", leaving, cause);
};
