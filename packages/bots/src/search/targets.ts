import { type Card, mapped } from "@walkers-wake/engine";
import { keptCost } from "../judge/hazards.ts";
import type { RankedCard, RankedHazard } from "../judge/rate.ts";
import type { Hand, Held } from "./hand.ts";
import { insertByRank } from "./ranked.ts";

export type Target = Held<RankedHazard>;

/** Whether the untried cards of a steady hand could clear this hazard, after a hit by `first`. It errs toward yes. */
export function isWorthHitting(
  { untried, energy }: Hand,
  { card, rating: hazard }: Target,
  first?: RankedCard,
): boolean {
  if (hazard.rewardsHits) return true;
  let reach = (card.progress ?? 0) + (first ? (hazard.dealtByRank[first.rank] as number) : 0);
  let paidReach = 0;
  let bestRate = 0;
  for (const { rating, rank, isPassed } of untried) {
    if (isPassed || !(rating.strikes || rating.isSituational)) continue;
    const amount = hazard.dealtByRank[rank] as number;
    if (rating.energyCost === 0) {
      reach += amount;
    } else {
      paidReach += amount;
      bestRate = Math.max(bestRate, amount / rating.energyCost);
    }
  }
  return reach + Math.min(paidReach, bestRate * energy) >= hazard.cost;
}

export function hasTarget(hand: Hand): boolean {
  for (const target of hand.hazards) if (!hand.isSteady || isWorthHitting(hand, target)) return true;
  return false;
}

/** Lowest first. */
export function inRankOrder(targets: readonly Target[], rankOf: (target: Target) => number): Card[] {
  const ranked: { card: Card; rank: number }[] = [];
  for (const target of targets) insertByRank(ranked, { card: target.card, rank: rankOf(target) });
  return mapped(ranked, ({ card }) => card);
}

/**
 * A search that is short of steps tries only the first targets, so those that cost most to keep come first.
 * Where none can be ruled out, that is for each point of progress that they take.
 */
export function costliestFirst({ isSteady }: Hand, targets: readonly Target[]): Card[] {
  return inRankOrder(targets, ({ card, rating }) => -keptCost(rating, card) / (isSteady ? 1 : rating.cost));
}
