import type { Action, CardId, EventOf, EventType, GameEvent, GameState, Outcome } from "@walkers-wake/engine";
import type { Ratings } from "../judge/rate.ts";

/**
 * An action worth trying. Most orders of the same cards end alike, so cards are tried in one order only:
 * `passed` holds those that could have been played before this action, and are not tried after it.
 */
export interface Move {
  readonly action: Action;
  readonly passed: readonly CardId[];
}

/** How a turn stands in the search. */
export interface Node {
  readonly state: GameState;
  readonly passed: readonly CardId[];
  /** The last hit is wasted unless more follow, if hits can be forecast. */
  readonly isCommitted: boolean;
}

export function nodeAt(state: GameState): Node {
  return { state, passed: [], isCommitted: false };
}

const REOPENING: ReadonlySet<EventType> = new Set([
  "MarkChanged",
  "CardBecame",
  "CardsPaired",
  "CardReseated",
  "KeepsakeGained",
  "CounterChanged",
]);

/** Whether an event could give a use to the cards that were passed over. What hatches is a new target; an egg seldom is. */
function reopens(event: GameEvent, type: EventType): boolean {
  return type === "HazardLaid" ? !(event as EventOf<"HazardLaid">).card.timer : REOPENING.has(type);
}

export function nodeAfter(ratings: Ratings, { passed }: Move, { state, events }: Outcome): Node {
  let isReopened = false;
  let hit: EventOf<"ProgressDealt"> | undefined;
  // The first event is the move itself.
  for (let place = 1; place < events.length; place++) {
    const event = events[place] as GameEvent;
    const { type } = event;
    if (type === "ProgressDealt" && place === 1) hit = event;
    else if (type === "HazardCleared") hit = undefined;
    else if (passed.length > 0) isReopened ||= reopens(event, type);
  }
  const isCommitted =
    hit?.cause.kind === "card" &&
    ratings.cards.get(hit.cause.card.templateId)?.role === "strike" &&
    !ratings.hazards.get(hit.card.templateId)?.rewardsHits;
  return { state, passed: isReopened ? [] : passed, isCommitted };
}
