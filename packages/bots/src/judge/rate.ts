import { DOOR, dealtCards, type GameState, type World } from "@walkers-wake/engine";
import type { Guide } from "../search/guide.ts";
import { type CardRating, rateCard } from "./cards.ts";
import { deckStrength } from "./curves.ts";
import { type HazardRating, rateHazard } from "./hazards.ts";
import type { Lasting } from "./lasting.ts";
import type { Prices } from "./prices.ts";
import { ROLES } from "./roles.ts";
import type { Survey } from "./survey.ts";
import type { Terrain } from "./terrain.ts";
import { WEIGHTS as W } from "./weights.ts";

export interface RankedCard extends CardRating {
  /** Its place in the order in which a turn's cards are tried. */
  readonly rank: number;
  /** The progress that it deals to the Door. */
  readonly doorReach: number;
}

export interface RankedHazard extends HazardRating {
  /** Its place among the hazards. */
  readonly place: number;
  /** The most that each player card could deal to it. */
  readonly dealtByRank: readonly number[];
}

/** A world's cards as a bot sees them. */
export interface Ratings extends Terrain {
  readonly world: World;
  readonly cards: ReadonlyMap<string, RankedCard>;
  readonly hazards: ReadonlyMap<string, RankedHazard>;
  readonly lasting: Lasting;
  /** For each act, the hazards of the acts after it. */
  readonly later: readonly { readonly count: number; readonly burden: number }[];
  readonly hazardCount: number;
  readonly starterStrength: number;
  readonly doorCost: number;
  /** What a position is worth, in points, for more than surviving this world's hazards. */
  stakes?(state: GameState): number;
  readonly guide?: Guide;
}

/** Cards make cards and hazards add hazards, so each pass rates them by the pass before. */
const [CARD_PASSES, HAZARD_PASSES] = [2, 4];
/** Stands for a hit that was not measured. It is finite, so that it can be multiplied by 0. */
const ANY_AMOUNT = 9999;

function strengthOf(cards: ReadonlyMap<string, CardRating>, deck: readonly string[]): number {
  const total = (field: "power" | "bulk"): number => deck.reduce((sum, id) => sum + (cards.get(id)?.[field] ?? 0), 0);
  return deckStrength(total("power"), total("bulk"));
}

/** The ratings that go by the deck and the acts that a run starts with. */
export function rateDeal(
  { cards, hazards }: Pick<Ratings, "cards" | "hazards">,
  deck: readonly string[],
  acts: readonly (readonly string[])[],
): Pick<Ratings, "later" | "hazardCount" | "starterStrength"> {
  const later = acts.map((_, act) => {
    const ids = acts.slice(act + 1).flat();
    return { count: ids.length, burden: ids.reduce((sum, id) => sum + (hazards.get(id)?.burden ?? W.usualBurden), 0) };
  });
  return { later, hazardCount: acts.flat().length, starterStrength: strengthOf(cards, deck) };
}

function pricesOf(
  world: World,
  lasting: Lasting,
  cards: ReadonlyMap<string, CardRating>,
  hazards: ReadonlyMap<string, HazardRating> = new Map(),
): Prices {
  return {
    world,
    lasting,
    surplus: (id) => (cards.get(id)?.power ?? 1) - 1,
    gain: (id) =>
      ((W.deckEarly + W.deckLate) / 2) *
      (strengthOf(cards, [...world.starterDeck, id]) - strengthOf(cards, world.starterDeck)),
    burden: (id) => hazards.get(id)?.burden ?? W.usualBurden,
    pressure: (id) => hazards.get(id)?.pressure ?? 0,
  };
}

/** In the order of their ranks. They take every hazard to be a usual one, so they hold for any of its costs. */
export function rateCards(survey: Survey, lasting: Lasting): Ratings["cards"] {
  let cards = new Map<string, CardRating>();
  for (let pass = 0; pass < CARD_PASSES; pass++) {
    const prices = pricesOf(survey.world, lasting, cards);
    cards = new Map(
      survey.cards.map(({ id, template, plays, traits }) => [id, rateCard(prices, id, template, plays, traits)]),
    );
  }
  // Large hits go first: that leaves a hazard short the fewest times.
  const size = ({ dealt }: CardRating): number => Math.min(...dealt);
  const ordered = [...cards].sort(
    ([, a], [, b]) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || size(b) - size(a) || b.power - a.power,
  );
  const door = survey.hazards.find(({ id }) => id === DOOR)?.family ?? 0;
  return new Map(ordered.map(([id, card], rank) => [id, { rank, doorReach: card.dealt[door] ?? card.reach, ...card }]));
}

/** Puts prices on a survey. */
export function rate(survey: Survey, lasting: Lasting, cards: Ratings["cards"] = rateCards(survey, lasting)): Ratings {
  const { world } = survey;
  const hazards = new Map<string, HazardRating>();
  const prices = pricesOf(world, lasting, cards, hazards);
  for (let pass = 0; pass < HAZARD_PASSES; pass++)
    for (const { id, template, fates } of survey.hazards) hazards.set(id, rateHazard(prices, id, template, fates));
  const defended = survey.hazards.map(({ id, family }, place): [string, RankedHazard] => {
    const dealtByRank = Array.from(cards.values(), (card) =>
      card.isSituational ? ANY_AMOUNT : (card.dealt[family] ?? ANY_AMOUNT),
    );
    return [id, { place, dealtByRank, ...(hazards.get(id) as HazardRating) }];
  });
  const rated = { stakes: undefined, guide: undefined, ...survey, cards, hazards: new Map(defended), lasting };
  const acts = world.acts.map((act) => dealtCards(act));
  const doorCost = survey.hazards.find(({ id }) => id === DOOR)?.template.cost ?? 1;
  return { ...rated, ...rateDeal(rated, world.starterDeck, acts), doorCost };
}
