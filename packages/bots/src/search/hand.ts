import type { Card, CardId, GameState } from "@walkers-wake/engine";
import type { RankedCard, RankedHazard, Ratings } from "../judge/rate.ts";
import { isPredictable } from "../judge/terrain.ts";
import { insertByRank } from "./ranked.ts";

export interface Held<R> {
  readonly card: Card;
  readonly rating: R;
  readonly rank: number;
  /** Set as the moves are listed, on a card that those after it leave unplayed. */
  isPassed: boolean;
}

/** A hand as a search sees it, with each card looked up once. */
export interface Hand {
  /** Oldest first. */
  readonly hazards: readonly Held<RankedHazard>[];
  /** The cards that are neither frozen nor passed over, in the order in which they are tried. */
  readonly untried: readonly Held<RankedCard>[];
  /** Whether hits can be forecast. */
  readonly isSteady: boolean;
  readonly energy: number;
}

export function handOf(ratings: Ratings, state: GameState, passed: readonly CardId[]): Hand {
  const hazards: Held<RankedHazard>[] = [];
  const untried: Held<RankedCard>[] = [];
  for (const card of state.hand) {
    const rating = ratings.cards.get(card.templateId);
    const hazard = rating ? undefined : ratings.hazards.get(card.templateId);
    if (hazard) hazards.push({ card, rating: hazard, rank: -hazard.pressure, isPassed: false });
    else if (rating && !card.frozen && !passed.includes(card.id))
      insertByRank(untried, { card, rating, rank: rating.rank, isPassed: false });
  }
  return { hazards, untried, isSteady: isPredictable(ratings, state), energy: state.energy };
}
