import type { World } from "@walkers-wake/engine";
import { realId } from "../probe/lab.ts";
import type { Outcomes } from "../probe/outcomes.ts";
import type { Term } from "../probe/terms.ts";
import { type Lasting, MIDWAY } from "./lasting.ts";
import { RESOURCE_PRICES, WEIGHTS as W } from "./weights.ts";

/** What is known so far of the things that a card can bring. */
export interface Prices {
  readonly world: World;
  readonly lasting: Lasting;
  /** In progress: how much better than the plainest card a player card is. */
  surplus(templateId: string): number;
  /** In points: what a player card adds to the starter deck, and what a hazard costs to meet and to keep. */
  gain(templateId: string): number;
  burden(templateId: string): number;
  pressure(templateId: string): number;
}

/** The worth of the best way of answering. A play that was refused is worth nothing. */
export function bestOf({ ways }: Outcomes, worth: (term: Term) => number): number {
  return ways.length === 0 ? 0 : Math.max(...ways.map((terms) => terms.reduce((sum, term) => sum + worth(term), 0)));
}

function markWorth({ lasting }: Prices, { name, on }: Term): number {
  return on ? lasting.mark(name, realId(on.templateId), MIDWAY) : 0;
}

/** What one unit of a term adds to the card that does it each time it is played, in progress. */
export function priceInCard(prices: Prices, term: Term): number {
  const { world, lasting, surplus, burden } = prices;
  const { feature, name, amount } = term;
  switch (feature) {
    case "counter":
      return (RESOURCE_PRICES.get(name)?.inCard ?? 0) + lasting.slope(name) / W.progress;
    case "progress":
      return Math.min(1, W.mostProgress / amount);
    case "mark":
      return markWorth(prices, term) / W.progress;
    case "ending":
      return W.ending;
    case "owned": {
      const kind = world.templates[name]?.kind;
      if (kind === "world") return -W.cardRemoval;
      return kind === "player" ? surplus(name) : W.cardKeepsake * lasting.keepsake(name, MIDWAY);
    }
    case "atHand":
      return surplus(name);
    case "inHand":
      return 0;
    case "destroyed":
      return W.cardThinning;
    case "lockedTurns":
      return -W.frozen;
    case "thawed":
      return W.cardThaw;
    case "faced":
      return amount > 0 ? -W.cardRemoval : -W.cardReturn;
    case "laid":
      return -W.cardLaid;
    case "removed":
      return Math.max(W.cardRemoval, burden(name) / W.progress);
    case "turned":
      return world.templates[name]?.kind === "world" ? burden(name) / W.progress : 0;
    case "exiled":
      return W.cardExile;
    case "timer":
      return amount < 0 ? -W.cardHasten : W.cardDelay;
  }
}

/** What one unit of a term is worth when a hazard does it once, in points. */
export function priceInHook(prices: Prices, term: Term): number {
  const { world, lasting, gain, burden, pressure } = prices;
  const [{ feature, amount }, name] = [term, realId(term.name)];
  switch (feature) {
    case "counter":
      return (RESOURCE_PRICES.get(name)?.[amount > 0 ? "gained" : "lost"] ?? 0) + lasting.slope(name);
    case "progress":
      return W.progress * Math.min(1, W.mostProgress / amount);
    case "mark":
      return markWorth(prices, term);
    case "ending":
      return W.ending;
    case "owned": {
      const kind = world.templates[name]?.kind;
      if (kind === "world") return -W.burden * burden(name);
      return kind === "player" ? gain(name) : lasting.keepsake(name, MIDWAY);
    }
    case "destroyed":
      return -W.snatch;
    case "lockedTurns":
      return -W.frozen;
    case "thawed":
      return W.frozen;
    case "faced":
      return -W.held;
    case "laid":
      return -W.burden * burden(name) - pressure(name);
    // One that takes itself away has done its harm by then.
    case "removed":
      return name === term.name ? burden(name) : 0;
    case "exiled":
      return W.discard;
    // What is owned, and what no longer is, has counted it.
    case "turned":
      return 0;
    // These matter only to the turn in which they happen, and the search of that turn sees them.
    case "inHand":
    case "atHand":
    case "timer":
      return 0;
  }
}
