import { depthOf } from "../model/keywords.ts";
import { has, joined, where } from "../model/lists.ts";
import { bare, type Card, type CardId, type Cause, type GameState, withCounters } from "../model/state.ts";
import type { HazardTemplate, Template } from "../model/template.ts";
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
  return where(state.hand, (card) => isHazard(world, card));
}

export function countHazards({ world, state }: Position): number {
  let count = 0;
  for (const card of state.hand) if (isHazard(world, card)) count++;
  return count;
}

/** Whether it is a hazard that a choice may pick. */
export function isVisibleHazard(template: Template, light: number): template is HazardTemplate {
  return template.kind === "world" && depthOf(template) <= light;
}

export function visibleHazards({ world, state }: Position): Card[] {
  return where(state.hand, ({ templateId }) => isVisibleHazard(templateOf(world, templateId), state.light));
}

export function playerCardsInHand({ world, state }: Position): Card[] {
  return where(state.hand, (card) => !isHazard(world, card));
}

export function unfrozenCards({ world, state }: Position): Card[] {
  return where(state.hand, (card) => !card.frozen && !isHazard(world, card));
}

export function frozenCards({ world, state }: Position): Card[] {
  return where(state.hand, (card) => card.frozen !== undefined && !isHazard(world, card));
}

export function findInHand({ state }: Position, cardId: CardId): Card | undefined {
  for (const card of state.hand) if (card.id === cardId) return card;
  return undefined;
}

export function idsOf(cards: readonly { readonly id: CardId }[]): CardId[] {
  const ids: CardId[] = [];
  for (const card of cards) ids.push(card.id);
  return ids;
}

/** Removes cards from the hand and returns them, in hand order and without their counters. */
export function takeFromHand({ state }: Draft, ids: readonly CardId[]): Card[] {
  const kept: Card[] = [];
  const taken: Card[] = [];
  for (const card of state.hand) {
    if (has(ids, card.id)) taken.push(bare(card));
    else kept.push(card);
  }
  state.hand = kept;
  return taken;
}

/** Sets the frozen counters of cards in hand and returns those cards as they now are. */
export function setFrozen({ state }: Draft, ids: readonly CardId[], frozen: (card: Card) => number): Card[] {
  state.hand = state.hand.map((card) => (has(ids, card.id) ? withCounters(card, frozen(card), card.progress) : card));
  return where(state.hand, (card) => has(ids, card.id));
}

export function discardFromHand(draft: Draft, ids: readonly CardId[], cause: Cause): void {
  if (ids.length === 0) return;
  const cards = takeFromHand(draft, ids);
  draft.state.playerDiscard = joined(draft.state.playerDiscard, cards);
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
