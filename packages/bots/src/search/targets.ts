import {
  type Card,
  type CardId,
  type GameState,
  type HazardTemplate,
  strikeAmount,
  templateOf,
} from "@walkers-wake/engine";
import type { Ratings } from "../judge/ratings.ts";

/** Whether the cards still to be tried could clear this hazard, after a hit that deals `dealt`. */
export function isWorthHitting(
  ratings: Ratings,
  { hand, energy }: GameState,
  passed: readonly CardId[],
  target: Card,
  dealt = 0,
): boolean {
  const rating = ratings.hazards.get(target.templateId);
  if (!rating) return false;
  const hazard = templateOf(ratings.world, target.templateId) as HazardTemplate;
  let reach = (target.progress ?? 0) + dealt;
  let paidReach = 0;
  let bestRate = 0;
  for (const card of hand) {
    const striker = ratings.cards.get(card.templateId);
    if (!striker || striker.strikes.length === 0 || card.frozen || passed.includes(card.id)) continue;
    let amount = 0;
    for (const strike of striker.strikes) amount += strikeAmount(strike, hazard);
    if (striker.energyCost === 0) {
      reach += amount;
    } else {
      paidReach += amount;
      bestRate = Math.max(bestRate, amount / striker.energyCost);
    }
  }
  return reach + Math.min(paidReach, bestRate * energy) >= hazard.cost || rating.rewardsHits;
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
