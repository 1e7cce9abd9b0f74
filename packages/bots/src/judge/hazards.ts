import { type Card, DOOR, type Effect, type HazardTemplate, type World } from "@walkers-wake/engine";
import { raised } from "./curves.ts";
import { plain } from "./plain.ts";
import { WEIGHTS as W } from "./weights.ts";

export interface HazardRating {
  /** What having still to meet it costs, in points. */
  readonly burden: number;
  /** What keeping it in hand for another turn costs on top of that. */
  readonly pressure: number;
  /** What its hatching costs, in points. Below 0, it is worth waiting for. */
  readonly hatch: number;
  /** Whether a hit that leaves it short is worth having. */
  readonly rewardsHits: boolean;
}

/** What is known so far of the cards that a hook can bring. */
export interface Prices {
  readonly world: World;
  gain(templateId: string): number;
  burden(templateId: string): number;
  pressure(templateId: string): number;
}

/** A point of HP at middling health. */
const HP_PRICE = W.hp + W.lowHp / 7;
/** Hazards that breed each other would otherwise have no bound. */
const MAX_BURDEN = 15;

function hookWorth(prices: Prices, written: Effect): number {
  const effect = plain(written);
  switch (effect.kind) {
    case "Damage":
      return -HP_PRICE * effect.amount;
    case "DamageScaled":
      return -HP_PRICE * (effect.base + 2 * effect.amount);
    case "Heal":
      return W.hp * effect.amount;
    case "GainEnergy":
      return (W.energy * effect.amount) / 2;
    case "LoseEnergy":
      return (-W.energy * effect.amount) / 2;
    case "GainHeat":
      return (W.heat * effect.amount) / 2;
    case "GainLight":
      return W.light * effect.amount;
    case "Brace":
      return W.brace * effect.amount;
    case "ForceDestroy":
      return -W.snatch * effect.amount;
    case "FreezeCards":
      return -W.frozen * effect.amount * (effect.duration - 1);
    case "GainCard":
    case "AddPlayerCardToTop":
      return prices.gain(effect.template);
    case "OfferBoon":
      return Math.max(0, ...(prices.world.boonPools[effect.setId] ?? []).map(prices.gain));
    case "AddWorldCardToDeck":
      return -W.burden * prices.burden(effect.template);
    case "AddThreatToWorldDeck":
      return -W.burden * prices.burden(prices.world.threat);
    case "AddWorldCardToHand":
      return -W.burden * prices.burden(effect.template) - prices.pressure(effect.template);
    case "Draw":
      return -W.held * (effect.world ?? 0);
    case "DealProgressAll":
      return W.progress * effect.base;
    case "ExileTopWorldCards":
      return W.discard * effect.amount;
    case "Sequence":
      return effect.steps.reduce((sum, step) => sum + hookWorth(prices, step), 0);
    default:
      return 0;
  }
}

export function rateHazard(prices: Prices, templateId: string, hazard: HazardTemplate): HazardRating {
  const cleared = W.progress * hazard.cost - W.reward * hookWorth(prices, hazard.onCleared);
  const discarded = hazard.discardable ? W.discard - hookWorth(prices, hazard.onDiscarded) : cleared;
  // The cheaper way is not always open: there is one discard a turn, and a hand may fall short.
  const removed = 0.7 * Math.min(cleared, discarded) + 0.3 * Math.max(cleared, discarded);
  const hatch = hazard.onHatch ? Math.min(MAX_BURDEN, -hookWorth(prices, hazard.onHatch)) : 0;
  // Waiting for a timer, though, always is.
  const either = hazard.timer ? Math.min(removed, hatch + W.hatchWait * hazard.timer) : removed;
  // The way out is never a cost, or a bot would put off opening it.
  const burden = templateId === DOOR ? 0 : Math.min(MAX_BURDEN, either);
  return {
    burden,
    pressure: W.held + W.heldBurden * burden - W.heldHook * hookWorth(prices, hazard.onEndOfTurn),
    hatch,
    rewardsHits: hookWorth(prices, hazard.onPartialClear) > 0,
  };
}

/** What a hazard that is left in hand costs, in points. */
export function keptCost({ burden, pressure, hatch }: HazardRating, { timer }: Card): number {
  return W.burden * burden + pressure + (timer ? W.hatch * hatch * raised(W.hatchDiscount, timer - 1) : 0);
}
