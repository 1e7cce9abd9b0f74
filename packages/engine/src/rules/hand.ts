import { depthOf } from "../model/keywords.ts";
import { bare, type Card, type CardId, type Cause, type GameState, withCounters } from "../model/state.ts";
import { templateOf, type World } from "../model/world.ts";
import { type Draft, emit } from "./draft.ts";

/** All that decides whether a step can act. A `Draft` is one. */
export interface Position {
  readonly world: World;
  readonly state: Pick<GameState, "hand" | "heat" | "light">;
}

export function isHazard(world: World, card: Card): boolean {
  return templateOf(world, card.templateId).kind === "world";
}

export function isConcealed(world: World, card: Card, light: number): boolean {
  return depthOf(templateOf(world, card.templateId)) > light;
}

export function hazardsInHand({ world, state }: Position): Card[] {
  return state.hand.filter((card) => isHazard(world, card));
}

/** The hazards that a choice may pick. */
export function visibleHazards({ world, state }: Position): Card[] {
  return state.hand.filter((card) => isHazard(world, card) && !isConcealed(world, card, state.light));
}

export function playerCardsInHand({ world, state }: Position): Card[] {
  return state.hand.filter((card) => !isHazard(world, card));
}

export function unfrozenCards({ world, state }: Position): Card[] {
  return state.hand.filter((card) => !card.frozen && !isHazard(world, card));
}

export function frozenCards({ world, state }: Position): Card[] {
  return state.hand.filter((card) => card.frozen && !isHazard(world, card));
}

export function findInHand({ state }: Position, cardId: CardId): Card | undefined {
  return state.hand.find((card) => card.id === cardId);
}

export function idsOf(cards: readonly { readonly id: CardId }[]): CardId[] {
  return cards.map((card) => card.id);
}

/** Removes cards from the hand and returns them, in hand order and without their counters. */
export function takeFromHand({ state }: Draft, ids: readonly CardId[]): Card[] {
  const kept: Card[] = [];
  const taken: Card[] = [];
  for (const card of state.hand) {
    if (ids.includes(card.id)) taken.push(bare(card));
    else kept.push(card);
  }
  state.hand = kept;
  return taken;
}

/** Sets the frozen counters of cards in hand and returns those cards as they now are. */
export function setFrozen({ state }: Draft, ids: readonly CardId[], frozen: (card: Card) => number): Card[] {
  state.hand = state.hand.map((card) =>
    ids.includes(card.id) ? withCounters(card, frozen(card), card.progress) : card,
  );
  return state.hand.filter((card) => ids.includes(card.id));
}

export function discardFromHand(draft: Draft, ids: readonly CardId[], cause: Cause): void {
  if (ids.length === 0) return;
  const cards = takeFromHand(draft, ids);
  draft.state.playerDiscard = draft.state.playerDiscard.concat(cards);
  emit(draft, { type: "CardsDiscarded", cause, cards, from: "hand" });
}

export function destroyInHand(
  draft: Draft,
  ids: readonly CardId[],
  by: "effect" | "burn" | "snatch",
  cause: Cause,
): void {
  if (ids.length > 0) emit(draft, { type: "CardsDestroyed", cause, cards: takeFromHand(draft, ids), by });
}
