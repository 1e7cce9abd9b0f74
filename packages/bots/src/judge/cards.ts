import type { PlayerTemplate } from "@walkers-wake/engine";
import { type Play, TARGET } from "../probe/cards.ts";
import { type Term, totalOf } from "../probe/terms.ts";
import { bestOf, type Prices, priceInCard } from "./prices.ts";
import { isSituational, opensExit, type Role, roleOf } from "./roles.ts";
import { WEIGHTS as W } from "./weights.ts";

/** What a card was seen to do, whatever that is worth. */
export interface CardTraits {
  /** How much of a place in hand it takes: 1, less what it draws. */
  readonly bulk: number;
  readonly draws: number;
  /** The progress that it deals to the average hazard, turn after turn. */
  readonly reach: number;
  /** The most that it deals to one hazard of each family. What varied is taken to vary twice as far again. */
  readonly dealt: readonly number[];
  /** The Light that it gives, unless it can be played only once. */
  readonly lamp: number;
  /** As printed, with X as 1. */
  readonly energyCost: number;
  readonly role: Role;
  readonly strikes: boolean;
  /** Whether the hazard that it asks for is one to hit. */
  readonly aims: boolean;
  readonly thaws: boolean;
  readonly opensExit: boolean;
  /** Whether it can bring a hazard into the hand, so that playing it is never a matter of course. */
  readonly isRisky: boolean;
  /** Such a card is tried at every point of a turn, and its hits are not forecast. */
  readonly isSituational: boolean;
  /** Whether it stays, or does anything, if it is left in hand. */
  readonly lingers: boolean;
}

export interface CardRating extends CardTraits {
  /** What playing it is worth, in progress, apart from its draws. */
  readonly power: number;
  /** What it is worth in hand, its draws included. */
  readonly inHand: number;
}

/** The most of something that a play could be made to give. */
function mostOf({ ways }: Play, isCounted: (term: Term) => boolean): number {
  return Math.max(0, ...ways.map((terms) => totalOf(terms, isCounted)));
}

const isAtTarget = ({ feature, on }: Term): boolean => feature === "progress" && on?.id === TARGET;

/** `isCounted` cards are worth holding, or costly to hold, so they are not taken to cycle or to be played at once. */
export function traitsOf(template: PlayerTemplate, plays: readonly Play[], isCounted: boolean): CardTraits {
  const { exhaust } = template;
  const energyCost = template.energyCost === "X" ? 1 : template.energyCost;
  const mean = (test: (term: Term) => boolean): number =>
    plays.reduce((sum, play) => sum + play.weight * mostOf(play, test), 0);
  const terms = plays.flatMap(({ ways }) => ways.flat());
  const draws = Math.min(
    W.mostDraws,
    mean(({ feature }) => feature === "inHand"),
  );
  const laid = mean(({ feature }) => feature === "laid");
  const bulk = 1 + W.laidBulk * laid - W.cardDraw * Math.max(0, draws - W.drawEnergy * energyCost);
  const hits = Array.from(new Set(plays.map(({ family }) => family)), (family) =>
    plays.filter((play) => play.family === family).map((play) => mostOf(play, isAtTarget)),
  );
  const situational = isSituational(template);
  return {
    bulk: isCounted ? 1 : bulk * (exhaust ? W.cardExhaust : 1),
    draws,
    reach: exhaust ? 0 : mean(isAtTarget),
    dealt: hits.map((amounts) => 3 * Math.max(...amounts) - 2 * Math.min(...amounts)),
    lamp: exhaust ? 0 : mean(({ feature, name }) => feature === "counter" && name === "light"),
    energyCost,
    role: isCounted || situational ? "tool" : roleOf(template, plays),
    strikes: terms.some(({ feature }) => feature === "progress"),
    aims: plays.every(({ aims }) => aims),
    thaws: terms.some(({ feature }) => feature === "thawed"),
    opensExit: terms.some(opensExit),
    isRisky: terms.some(({ feature }) => feature === "laid"),
    isSituational: situational,
    lingers: Boolean(template.retain || template.triggers || template.changes),
  };
}

export function rateCard(
  prices: Prices,
  templateId: string,
  { exhaust }: PlayerTemplate,
  plays: readonly Play[],
  traits: CardTraits,
): CardRating {
  const worth = (term: Term): number => term.amount * priceInCard(prices, term);
  // A card that would do harm can be left unplayed.
  const played = plays.reduce((sum, play) => sum + play.weight * Math.max(0, bestOf(play, worth)), 0);
  const seen = played * (exhaust ? W.cardExhaust : 1);
  const presence = prices.lasting.presence(templateId);
  const measured = presence === undefined ? seen : (seen + W.usualPower) / 2 + presence / W.progress;
  const power = Math.max(-W.usualPower, Math.min(W.mostPower, measured));
  const inHand = traits.opensExit ? Number.MAX_VALUE : power + Math.max(0, traits.draws - traits.energyCost);
  return { ...traits, power, inHand };
}
