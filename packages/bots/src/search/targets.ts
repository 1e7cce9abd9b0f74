import { type Card, type CardId, type GameState, has } from "@walkers-wake/engine";
import { keptCost } from "../judge/hazards.ts";
import type { RankedCard, Ratings } from "../judge/ratings.ts";
import { insertByRank } from "./ranked.ts";

/** The cards in hand that deal progress and are still to be tried. */
export function strikersOf({ cards }: Ratings, { hand }: GameState, passed: readonly CardId[]): RankedCard[] {
  const strikers: RankedCard[] = [];
  for (const card of hand) {
    const rating = cards.get(card.templateId);
    if (rating && rating.strikes.length > 0 && !card.frozen && !has(passed, card.id)) strikers.push(rating);
  }
  return strikers;
}

/** Whether `strikers` could clear this hazard, after a hit that deals `dealt`. */
export function isWorthHitting(
  ratings: Ratings,
  energy: number,
  strikers: readonly RankedCard[],
  target: Card,
  dealt = 0,
): boolean {
  const defence = ratings.defences.get(target.templateId);
  if (!defence) return false;
  let reach = (target.progress ?? 0) + dealt;
  let paidReach = 0;
  let bestRate = 0;
  for (const { rank, energyCost } of strikers) {
    const amount = defence.dealtByRank[rank] as number;
    if (energyCost === 0) {
      reach += amount;
    } else {
      paidReach += amount;
      bestRate = Math.max(bestRate, amount / energyCost);
    }
  }
  return reach + Math.min(paidReach, bestRate * energy) >= defence.cost || defence.rewardsHits;
}

/** A search that is short of steps tries only the first targets, so those that cost most to keep come first. */
export function costliestFirst({ hazards }: Ratings, targets: readonly Card[]): readonly Card[] {
  if (targets.length < 2) return targets;
  const ranked: { card: Card; rank: number }[] = [];
  for (const card of targets) {
    const rating = hazards.get(card.templateId);
    insertByRank(ranked, { card, rank: rating ? -keptCost(rating, card) : 0 });
  }
  return ranked.map(({ card }) => card);
}

export function isTwin(a: Card, b: Card): boolean {
  return a.templateId === b.templateId && a.frozen === b.frozen && a.progress === b.progress && a.timer === b.timer;
}

/** Of cards that are alike, only the first need be picked. */
export function skipsTwin(options: readonly Card[], picks: readonly number[]): boolean {
  return options.some(
    (card, place) =>
      picks.includes(card.id) &&
      options.some((other, earlier) => earlier < place && isTwin(card, other) && !picks.includes(other.id)),
  );
}
