import {
  DOOR,
  type Effect,
  type HazardTemplate,
  type PlayerTemplate,
  type Strike,
  strikeAmount,
  templateOf,
  type World,
  walkEffect,
} from "@walkers-wake/engine";
import { WEIGHTS as W } from "./weights.ts";

/** The order in which a turn's cards are tried: what shows new cards comes before what it could change. */
export const ROLES = ["gift", "draw", "gamble", "tool", "strike", "rest"] as const;
export type Role = (typeof ROLES)[number];

export interface CardRating {
  /** What drawing it is worth, in progress. */
  readonly power: number;
  /** How much of a place in hand it takes: 1, less what it draws. */
  readonly bulk: number;
  /** The progress that it deals to the average hazard, turn after turn. */
  readonly reach: number;
  /** The progress that it deals to the Door. */
  readonly doorReach: number;
  /** What it is worth in hand, its draws included. */
  readonly inHand: number;
  readonly energyCost: number;
  /**
   * A `gift` costs nothing and can only help. A `draw` shows cards and does no lasting harm; a `gamble` may.
   * A `strike` does nothing but hit one hazard.
   */
  readonly role: Role;
  /** The hits that it can deal. A scaled hit is taken at a high count. */
  readonly strikes: readonly Strike[];
  readonly thaws: boolean;
}

const HIGH_COUNT = 4;
const HAZARDS_IN_HAND = 2;
/** Cards may make cards that make cards: past this depth one counts as average. */
const MAX_NESTING = 2;

function meanStrike(world: World, strike: Strike): number {
  const hazards = world.acts.flatMap((act) => act.cards).map((id) => templateOf(world, id) as HazardTemplate);
  return hazards.reduce((sum, hazard) => sum + strikeAmount(strike, hazard), 0) / Math.max(1, hazards.length);
}

function effectPower(world: World, effect: Effect, nesting: number): number {
  const powers = (effects: readonly Effect[]): number[] => effects.map((step) => effectPower(world, step, nesting));
  const surplus = (id: string): number =>
    nesting < MAX_NESTING ? cardPower(world, templateOf(world, id) as PlayerTemplate, nesting + 1) - 1 : 0;
  switch (effect.kind) {
    case "DealProgress":
      return meanStrike(world, effect);
    case "DealProgressAll":
      return meanStrike(world, effect) * HAZARDS_IN_HAND;
    case "DealProgressScaled":
      return effect.base + effect.amount;
    case "Draw":
      return -W.cardRemoval * (effect.world ?? 0);
    case "DestroyCardInHand":
      return W.cardThinning;
    case "BurnForHeat":
      return W.cardThinning + W.cardHeat * effect.amountPerCard;
    case "ReturnWorldCards":
      return W.cardRemoval * Math.min(effect.max, HAZARDS_IN_HAND) * 0.75;
    case "ExileTopWorldCards":
      return W.cardRemoval * effect.amount * 0.5;
    case "GainCard":
      return surplus(effect.template);
    case "AddPlayerCardToTop":
      return 2 * surplus(effect.template);
    case "OfferBoon":
      return Math.max(0, ...(world.boonPools[effect.setId] ?? []).map(surplus));
    case "AddWorldCardToDeck":
    case "AddThreatToWorldDeck":
      return -W.cardRemoval;
    case "Damage":
      return -W.cardHeal * effect.amount;
    case "DamageScaled":
      return -W.cardHeal * (effect.base + effect.amount);
    case "Heal":
      return W.cardHeal * effect.amount;
    case "GainEnergy":
      return W.cardEnergy * effect.amount;
    case "LoseEnergy":
      return -W.cardEnergy * effect.amount;
    case "GainHeat":
      return W.cardHeat * effect.amount;
    case "GainLight":
      return W.light * effect.amount;
    case "Brace":
      return W.cardBrace * effect.amount;
    case "ForceDestroy":
      return -W.snatch * effect.amount;
    case "FreezeCards":
      return -W.frozen * effect.amount * effect.duration;
    case "ThawCards":
      return W.cardThaw * Math.sqrt(effect.amount);
    case "SurviveWorld":
      return 10;
    case "Sequence":
      return powers(effect.steps).reduce((sum, power) => sum + power);
    case "Modal":
      return Math.max(...powers(effect.branches));
    case "DiscardThenDraw":
    case "DestroySelf":
    case "None":
      return 0;
  }
}

function cardPower(world: World, { effect, energyCost, exhaust }: PlayerTemplate, nesting: number): number {
  // A card that would do harm can be left unplayed.
  const power = Math.max(0, effectPower(world, effect, nesting) - W.cardEnergy * energyCost);
  return exhaust ? power * W.cardExhaust : power;
}

const HARMLESS = new Set<Effect["kind"]>(["Sequence", "Heal", "GainEnergy", "GainHeat", "GainLight", "Brace"]);
const DRAWING = new Set<Effect["kind"]>(["Draw", "DiscardThenDraw"]);
const REVERSIBLE = new Set<Effect["kind"]>(["DiscardThenDraw", "ThawCards", "ExileTopWorldCards"]);

function isHarmless(step: Effect): boolean {
  return HARMLESS.has(step.kind) || (step.kind === "Draw" && !step.world);
}

function opensExit(step: Effect): boolean {
  return step.kind === "AddWorldCardToDeck" && step.template === DOOR;
}

function roleOf({ effect, energyCost, exhaust }: PlayerTemplate, steps: readonly Effect[]): Role {
  if (effect.kind === "DealProgress") return "strike";
  if (steps.every(isHarmless) && energyCost === 0 && !exhaust) return "gift";
  if (steps.some((step) => DRAWING.has(step.kind))) {
    const isSafe = steps.every((step) => isHarmless(step) || REVERSIBLE.has(step.kind));
    if (isSafe || steps.some(opensExit)) return "draw";
    if (steps.flatMap(strikesOf).length === 0) return "gamble";
  }
  return effect.kind === "Heal" ? "rest" : "tool";
}

function strikesOf(effect: Effect): Strike[] {
  if (effect.kind === "DealProgressScaled") return [{ base: effect.base + effect.amount * HIGH_COUNT }];
  return effect.kind === "DealProgress" || effect.kind === "DealProgressAll" ? [effect] : [];
}

function drawsOf(effect: Effect): number {
  if (effect.kind === "Draw") return effect.player ?? 0;
  return effect.kind === "DiscardThenDraw" ? Math.max(0, effect.player - 1) : 0;
}

export function rateCard(world: World, template: PlayerTemplate): CardRating {
  const steps = Array.from(walkEffect(template.effect), ({ effect }) => effect);
  const strikes = steps.flatMap(strikesOf);
  const draws = steps.reduce((sum, step) => sum + drawsOf(step), 0);
  const power = cardPower(world, template, 0);
  const door = templateOf(world, DOOR) as HazardTemplate;
  return {
    power,
    inHand: steps.some(opensExit) ? Number.MAX_VALUE : power + Math.max(0, draws - template.energyCost),
    energyCost: template.energyCost,
    bulk:
      (1 - W.cardDraw * Math.max(0, draws - W.drawEnergy * template.energyCost)) *
      (template.exhaust ? W.cardExhaust : 1),
    reach: template.exhaust ? 0 : strikes.reduce((sum, strike) => sum + meanStrike(world, strike), 0),
    doorReach: strikes.reduce((sum, strike) => sum + strikeAmount(strike, door), 0),
    role: roleOf(template, steps),
    strikes,
    thaws: steps.some((step) => step.kind === "ThawCards"),
  };
}
