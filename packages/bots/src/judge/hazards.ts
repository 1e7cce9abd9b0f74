import { type Card, DOOR, type HazardTemplate } from "@walkers-wake/engine";
import { type Fates, HAZARD } from "../probe/hazards.ts";
import type { Outcomes } from "../probe/outcomes.ts";
import { type Term, totalOf } from "../probe/terms.ts";
import { meanOf, raised } from "./curves.ts";
import { bestOf, type Prices, priceInHook } from "./prices.ts";
import { WEIGHTS as W } from "./weights.ts";

export interface HazardRating {
  /** What having still to meet it costs, in points. */
  readonly burden: number;
  /** What keeping it in hand for another turn costs on top of that: on the whole, and before each of its intents. */
  readonly pressure: number;
  readonly pressures: readonly number[];
  /** What its hatching costs, in points. Below 0, it is worth waiting for. */
  readonly hatch: number;
  readonly cost: number;
  /** Whether a hit that leaves it short is worth having. */
  readonly rewardsHits: boolean;
}

/** Hazards that breed each other would otherwise have no bound. */
const MAX_BURDEN = 15;

function fateWorth(prices: Prices, fate: readonly Outcomes[]): number {
  const worth = (term: Term): number =>
    term.isOwn && !(term.feature === "progress" && term.on?.id === HAZARD)
      ? term.amount * priceInHook(prices, term)
      : 0;
  return meanOf(fate.map((outcomes) => bestOf(outcomes, worth)));
}

function drawsCards({ ways }: Outcomes): boolean {
  return ways.some((terms) => totalOf(terms, ({ feature, isOwn }) => isOwn && feature === "inHand") > 0);
}

export function rateHazard(prices: Prices, templateId: string, hazard: HazardTemplate, fates: Fates): HazardRating {
  const { cost, timer, keepsProgress = false } = hazard;
  const cleared = W.progress * cost - W.reward * fateWorth(prices, fates.cleared);
  const canDiscard = fates.discarded.some(({ ways }) => ways.length > 0);
  const discarded = canDiscard ? W.discard - fateWorth(prices, fates.discarded) : cleared;
  // The cheaper way is not always open: there is one discard a turn, and a hand may fall short.
  const removed = 0.7 * Math.min(cleared, discarded) + 0.3 * Math.max(cleared, discarded);
  const hatch = Math.min(MAX_BURDEN, -fateWorth(prices, fates.hatched));
  // Waiting for a timer, though, always is.
  const either = timer ? Math.min(removed, hatch + W.hatchWait * timer) : removed;
  // What it does by being there shows only in play, as a cost that its hooks do not explain.
  const unexplained = Math.max(0, -(prices.lasting.presence(templateId) ?? 0));
  // The way out is never a cost, or a bot would put off opening it.
  const burden = templateId === DOOR ? 0 : Math.max(-MAX_BURDEN, Math.min(MAX_BURDEN, either + unexplained));
  const pressures = fates.kept.map(
    (fate) => W.held + W.heldBurden * burden + W.heldHook * (unexplained - fateWorth(prices, fate)),
  );
  const dent = fateWorth(prices, fates.dented);
  return {
    burden,
    pressure: meanOf(pressures),
    pressures,
    hatch,
    cost,
    rewardsHits: keepsProgress || dent > 0 || (dent === 0 && fates.dented.some(drawsCards)),
  };
}

/** What a hazard that is left in hand costs, in points. Progress that it keeps pays off its share. */
export function keptCost({ burden, pressure, pressures, hatch, cost }: HazardRating, card: Card): number {
  const { timer, intent = 0, progress = 0 } = card;
  const next = pressures.length > 1 ? (pressure + (pressures[intent] ?? pressure)) / 2 : pressure;
  const whole = W.burden * burden + next + (timer ? W.hatch * hatch * raised(W.hatchDiscount, timer - 1) : 0);
  return progress === 0 ? whole : whole - W.keptProgress * Math.max(0, whole) * Math.min(1, progress / cost);
}
