import { DOOR, type HazardTemplate, strikeAmount, templateOf, type World } from "@walkers-wake/engine";
import { type CardRating, ROLES, rateCard } from "./cards.ts";
import { cbrt, log, raised } from "./curves.ts";
import { type HazardRating, type Prices, rateHazard } from "./hazards.ts";
import { type Fog, fogOf } from "./sight.ts";
import { WEIGHTS as W } from "./weights.ts";

export interface RankedCard extends CardRating {
  /** Its place in the order in which a turn's cards are tried. */
  readonly rank: number;
}

/** What it takes to clear a hazard. */
interface Defence {
  readonly cost: number;
  readonly rewardsHits: boolean;
  /** What each player card deals to it. */
  readonly dealtByRank: readonly number[];
}

/** A world's cards as a bot sees them, worked out from their effects alone. */
export interface Ratings {
  readonly world: World;
  readonly cards: ReadonlyMap<string, RankedCard>;
  readonly hazards: ReadonlyMap<string, HazardRating>;
  readonly defences: ReadonlyMap<string, Defence>;
  readonly fog: Fog;
  /** For each act, the hazards of the acts after it. */
  readonly later: readonly { readonly count: number; readonly burden: number }[];
  readonly hazardCount: number;
  readonly starterStrength: number;
  readonly doorCost: number;
}

/** The logarithm of what a deck of this total power and bulk yields for each place in hand. */
export function deckStrength(power: number, bulk: number): number {
  return log((power + 1) / cbrt(raised(Math.max(0, bulk), 3) + raised(W.smallDeck, 3)));
}

function strengthOf(cards: Ratings["cards"], deck: readonly string[]): number {
  const total = (field: "power" | "bulk"): number => deck.reduce((sum, id) => sum + (cards.get(id)?.[field] ?? 0), 0);
  return deckStrength(total("power"), total("bulk"));
}

/** Hazards add hazards, so each pass rates them by the burdens of the pass before. */
const PASSES = 4;

function rateCards(world: World): Ratings["cards"] {
  const rated = Object.entries(world.templates).flatMap(([id, template]) =>
    template.kind === "player" ? [{ id, rating: rateCard(world, template) }] : [],
  );
  // Large hits go first: that leaves a hazard short the fewest times.
  const size = ({ strikes }: CardRating): number => strikes[0]?.base ?? 0;
  rated.sort(
    ({ rating: a }, { rating: b }) =>
      ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || size(b) - size(a) || b.power - a.power,
  );
  return new Map(rated.map(({ id, rating }, rank) => [id, { ...rating, rank }]));
}

function rateHazards(world: World, cards: Ratings["cards"]): Ratings["hazards"] {
  const added = (id: string): number =>
    strengthOf(cards, [...world.starterDeck, id]) - strengthOf(cards, world.starterDeck);
  const hazards = new Map<string, HazardRating>();
  const prices: Prices = {
    world,
    gain: (id) => ((W.deckEarly + W.deckLate) / 2) * added(id),
    burden: (id) => hazards.get(id)?.burden ?? 0,
    pressure: (id) => hazards.get(id)?.pressure ?? 0,
  };
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [id, template] of Object.entries(world.templates)) {
      if (template.kind === "world") hazards.set(id, rateHazard(prices, id, template));
    }
  }
  return hazards;
}

function rateWorld(world: World): Ratings {
  const cards = rateCards(world);
  const hazards = rateHazards(world, cards);
  const defences = Array.from(hazards, ([id, { rewardsHits }]): [string, Defence] => {
    const hazard = templateOf(world, id) as HazardTemplate;
    const dealtByRank = Array.from(cards.values(), ({ strikes }) =>
      strikes.reduce((sum, strike) => sum + strikeAmount(strike, hazard), 0),
    );
    return [id, { cost: hazard.cost, rewardsHits, dealtByRank }];
  });
  const from = (act: number): string[] => world.acts.slice(act).flatMap((later) => later.cards);
  const later = world.acts.map((_, act) => {
    const ids = from(act + 1);
    return { count: ids.length, burden: ids.reduce((sum, id) => sum + (hazards.get(id)?.burden ?? 0), 0) };
  });
  return {
    world,
    cards,
    hazards,
    defences: new Map(defences),
    fog: fogOf(world),
    later,
    hazardCount: from(0).length,
    doorCost: (templateOf(world, DOOR) as HazardTemplate).cost,
    starterStrength: strengthOf(cards, world.starterDeck),
  };
}

const known = new WeakMap<World, Ratings>();

export function ratingsOf(world: World): Ratings {
  const ratings = known.get(world) ?? rateWorld(world);
  known.set(world, ratings);
  return ratings;
}
