import { DOOR, type World } from "@walkers-wake/engine";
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
}

/** Cards make cards and hazards add hazards, so each pass rates them by the pass before. */
const [CARD_PASSES, HAZARD_PASSES] = [2, 4];
/** Stands for a hit that was not measured. It is finite, so that it can be multiplied by 0. */
const ANY_AMOUNT = 9999;

/** Puts prices on a survey. */
export function rate(survey: Survey, lasting: Lasting): Ratings {
  const { world } = survey;
  let cards = new Map<string, CardRating>();
  const hazards = new Map<string, HazardRating>();
  const strengthOf = (deck: readonly string[]): number => {
    const total = (field: "power" | "bulk"): number => deck.reduce((sum, id) => sum + (cards.get(id)?.[field] ?? 0), 0);
    return deckStrength(total("power"), total("bulk"));
  };
  const prices: Prices = {
    world,
    lasting,
    surplus: (id) => (cards.get(id)?.power ?? 1) - 1,
    gain: (id) =>
      ((W.deckEarly + W.deckLate) / 2) * (strengthOf([...world.starterDeck, id]) - strengthOf(world.starterDeck)),
    burden: (id) => hazards.get(id)?.burden ?? W.usualBurden,
    pressure: (id) => hazards.get(id)?.pressure ?? 0,
  };
  for (let pass = 0; pass < CARD_PASSES; pass++) {
    cards = new Map(
      survey.cards.map(({ id, template, plays, traits }) => [id, rateCard(prices, id, template, plays, traits)]),
    );
  }
  for (let pass = 0; pass < HAZARD_PASSES; pass++)
    for (const { id, template, fates } of survey.hazards) hazards.set(id, rateHazard(prices, id, template, fates));

  // Large hits go first: that leaves a hazard short the fewest times.
  const size = ({ dealt }: CardRating): number => Math.min(...dealt);
  const ordered = [...cards].sort(
    ([, a], [, b]) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || size(b) - size(a) || b.power - a.power,
  );
  const door = survey.hazards.find(({ id }) => id === DOOR);
  const ranked = ordered.map(([id, card], rank): [string, RankedCard] => [
    id,
    { ...card, rank, doorReach: card.dealt[door?.family ?? 0] ?? card.reach },
  ]);
  const defended = survey.hazards.map(({ id, family }): [string, RankedHazard] => {
    const dealtByRank = ordered.map(([, card]) =>
      card.isSituational ? ANY_AMOUNT : (card.dealt[family] ?? ANY_AMOUNT),
    );
    return [id, { ...(hazards.get(id) as HazardRating), dealtByRank }];
  });
  const from = (act: number): string[] => world.acts.slice(act).flatMap((later) => later.cards);
  const later = world.acts.map((_, act) => {
    const ids = from(act + 1);
    return { count: ids.length, burden: ids.reduce((sum, id) => sum + prices.burden(id), 0) };
  });
  return {
    ...survey,
    cards: new Map(ranked),
    hazards: new Map(defended),
    lasting,
    later,
    hazardCount: from(0).length,
    doorCost: door?.template.cost ?? 1,
    starterStrength: strengthOf(world.starterDeck),
  };
}
