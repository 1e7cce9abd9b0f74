// In a Journey nearly every hand has a card whose hit cannot be forecast, so little can be ruled out, and a search gets
// through few lines. This puts the likeliest first, by what cards usually deal. It rules nothing out.
import { type Card, costOf, type GameState, rulebookOf } from "@walkers-wake/engine";
import { keptCost } from "../judge/hazards.ts";
import type { Ratings } from "../judge/rate.ts";
import type { Hand } from "./hand.ts";
import { inRankOrder, type Target } from "./targets.ts";

export interface Guide {
  /** What each card that hits usually deals, and whether it does nothing else. */
  readonly hits: ReadonlyMap<string, { readonly amount: number; readonly isPure: boolean }>;
  /** The cards that count this turn's discards. */
  readonly afterDiscards: ReadonlySet<string>;
  /** The keepsakes that let a hazard keep its progress, so that no hit is wasted. */
  readonly keepers: ReadonlySet<string>;
  /** What clearing a hazard is worth besides being rid of it, in points. */
  readonly prizes: ReadonlyMap<string, number>;
}

/** Where ending the turn comes among the ranks of plays. A discard is 0. */
export const END_RANK = 2;
/** What a hit is taken to be when it is not a card's. */
const USUAL_HIT = 2;
/** A hazard that seems this near to being in reach may well be. */
const NEAR = 1;

/** What the cards that are still to be tried would deal together, with the energy that there is. */
function reachOf({ hits }: Guide, { untried, energy }: Hand): number {
  let reach = 0;
  let left = energy;
  for (const { card, rating } of untried) {
    const hit = rating.strikes && rating.energyCost <= left ? hits.get(card.templateId) : undefined;
    if (!hit) continue;
    reach += hit.amount;
    left -= rating.energyCost;
  }
  return reach;
}

function needOf({ world }: Ratings, state: GameState, hazard: Card): number {
  const rules = rulebookOf(world, state.modifiers.keepsakes);
  return costOf({ world, rules, state, work: 0 }, hazard) - (hazard.progress ?? 0);
}

/** The targets that are worth most for each point that they take, among those in reach, and then the nearest. */
export function likelyTargets(
  ratings: Ratings,
  guide: Guide,
  state: GameState,
  hand: Hand,
  targets: readonly Target[],
  striker = "",
): Card[] {
  const first = guide.hits.get(striker)?.amount ?? USUAL_HIT;
  const reach = first + reachOf(guide, hand);
  return inRankOrder(targets, ({ card, rating }) => {
    const need = needOf(ratings, state, card);
    const worth = Math.max(0, keptCost(rating, card) + (guide.prizes.get(card.templateId) ?? 0));
    if (need <= reach) return -worth / Math.max(need, first);
    return rating.rewardsHits ? -worth / rating.cost : need - reach;
  });
}

function isAnyInReach(ratings: Ratings, guide: Guide, state: GameState, hand: Hand): boolean {
  for (const { templateId } of state.keepsakes) if (guide.keepers.has(templateId)) return true;
  const reach = reachOf(guide, hand) + NEAR;
  for (const { card, rating } of hand.hazards)
    if (rating.rewardsHits || needOf(ratings, state, card) <= reach) return true;
  return false;
}

/** Hits that would likely be wasted go last, and a card that counts discards goes after them. 0 is the likeliest. */
export function playRank(ratings: Ratings, guide: Guide, state: GameState, hand: Hand): (templateId: string) => number {
  let isInReach: boolean | undefined;
  return (templateId) => {
    if (guide.afterDiscards.has(templateId)) return 1;
    if (!guide.hits.get(templateId)?.isPure) return 0;
    isInReach ??= isAnyInReach(ratings, guide, state, hand);
    return isInReach ? 0 : END_RANK + 1;
  };
}
