import { type Card, type CardId, type GameState, has, mapped } from "@walkers-wake/engine";
import { keptCost } from "../judge/hazards.ts";
import type { RankedCard, Ratings } from "../judge/rate.ts";
import { isPredictable } from "../judge/terrain.ts";
import { insertByRank } from "./ranked.ts";

/** The cards in hand that may deal progress and are still to be tried. */
export function strikersOf({ cards }: Ratings, { hand }: GameState, passed: readonly CardId[]): RankedCard[] {
  const strikers: RankedCard[] = [];
  for (const card of hand) {
    const rating = cards.get(card.templateId);
    if (rating && (rating.strikes || rating.isSituational) && !card.frozen && !has(passed, card.id))
      strikers.push(rating);
  }
  return strikers;
}

/** Whether `strikers` could clear this hazard, after a hit by `first`, in a predictable position. It errs toward yes. */
export function isWorthHitting(
  ratings: Ratings,
  state: GameState,
  strikers: readonly RankedCard[],
  target: Card,
  first?: RankedCard,
): boolean {
  const hazard = ratings.hazards.get(target.templateId);
  if (!hazard) return false;
  if (hazard.rewardsHits) return true;
  let reach = (target.progress ?? 0) + (first ? (hazard.dealtByRank[first.rank] as number) : 0);
  let paidReach = 0;
  let bestRate = 0;
  for (const { rank, energyCost } of strikers) {
    const amount = hazard.dealtByRank[rank] as number;
    if (energyCost === 0) {
      reach += amount;
    } else {
      paidReach += amount;
      bestRate = Math.max(bestRate, amount / energyCost);
    }
  }
  return reach + Math.min(paidReach, bestRate * state.energy) >= hazard.cost;
}

export function hasTarget(ratings: Ratings, state: GameState, passed: readonly CardId[], isSteady: boolean): boolean {
  if (!isSteady) return state.hand.some(({ templateId }) => ratings.hazards.has(templateId));
  const strikers = strikersOf(ratings, state, passed);
  for (const target of state.hand) if (isWorthHitting(ratings, state, strikers, target)) return true;
  return false;
}

/**
 * A search that is short of steps tries only the first targets, so those that cost most to keep come first.
 * Where none can be ruled out, that is for each point of progress that they take.
 */
export function costliestFirst(ratings: Ratings, state: GameState, targets: readonly Card[]): readonly Card[] {
  if (targets.length < 2) return targets;
  const isSifted = isPredictable(ratings, state);
  const ranked: { card: Card; rank: number }[] = [];
  for (const card of targets) {
    const rating = ratings.hazards.get(card.templateId);
    insertByRank(ranked, { card, rank: rating ? -keptCost(rating, card) / (isSifted ? 1 : rating.cost) : 0 });
  }
  return mapped(ranked, ({ card }) => card);
}
