import {
  DOOR,
  type Effect,
  effectsOf,
  type HazardTemplate,
  type PlayerTemplate,
  type Strike,
  strikeAmount,
  templateOf,
  type World,
  walkEffect,
} from "@walkers-wake/engine";
import { energyOf, plain } from "./plain.ts";
import { cardPower, meanStrike } from "./power.ts";
import { WEIGHTS as W } from "./weights.ts";

/** The order in which a turn's cards are tried: what shows new cards comes before what it could change. */
export const ROLES = ["gift", "draw", "gamble", "tool", "strike", "rest"] as const;
export type Role = (typeof ROLES)[number];

export interface CardRating {
  /** What playing it is worth, in progress, apart from its draws. */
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
  /** Whether it can bring a hazard into the hand, so that playing it is never a matter of course. */
  readonly isRisky: boolean;
}

const HIGH_COUNT = 4;

const HARMLESS = new Set<Effect["kind"]>(["Sequence", "Heal", "GainEnergy", "GainHeat", "GainLight", "Brace"]);
const DRAWING = new Set<Effect["kind"]>(["Draw", "DiscardThenDraw"]);
const REVERSIBLE = new Set<Effect["kind"]>(["DiscardThenDraw", "ThawCards", "ExileTopWorldCards", "ShiftTimer"]);
const RISKY = new Set<Effect["kind"]>(["AddWorldCardToHand", "ShiftAllTimers"]);

function isHarmless(step: Effect): boolean {
  return HARMLESS.has(step.kind) || (step.kind === "Draw" && !step.world);
}

function opensExit(step: Effect): boolean {
  return step.kind === "AddWorldCardToDeck" && step.template === DOOR;
}

/** Whether something in the world grows with the number of such cards in hand. */
function isCounted(world: World, { keywords }: PlayerTemplate): boolean {
  if (keywords.length === 0) return false;
  return Object.values(world.templates)
    .flatMap((template) => effectsOf(template).flatMap(({ effect }) => [...walkEffect(effect)]))
    .some(
      ({ effect }) => "per" in effect && effect.per.kind === "KeywordInHand" && keywords.includes(effect.per.keyword),
    );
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

function strikesOf(written: Effect): Strike[] {
  const effect = plain(written);
  if (effect.kind === "DealProgressScaled") return [{ base: effect.base + effect.amount * HIGH_COUNT }];
  return effect.kind === "DealProgress" || effect.kind === "DealProgressAll" ? [effect] : [];
}

function drawsOf(written: Effect): number {
  const effect = plain(written);
  if (effect.kind === "Draw") return effect.player ?? 0;
  return effect.kind === "DiscardThenDraw" ? Math.max(0, effect.player - 1) : 0;
}

export function rateCard(world: World, template: PlayerTemplate): CardRating {
  const steps = Array.from(walkEffect(template.effect), ({ effect }) => effect);
  const strikes = steps.flatMap(strikesOf);
  const draws = steps.reduce((sum, step) => sum + drawsOf(step), 0);
  const laid = steps.filter((step) => step.kind === "AddWorldCardToHand").length;
  const power = cardPower(world, template);
  const door = templateOf(world, DOOR) as HazardTemplate;
  // Such a card is worth holding, or costly to hold, so it is not taken to cycle or to be played as soon as it can.
  const counted = isCounted(world, template);
  const bulk =
    (1 + W.laidBulk * laid - W.cardDraw * Math.max(0, draws - W.drawEnergy * energyOf(template))) *
    (template.exhaust ? W.cardExhaust : 1);
  return {
    power,
    inHand: steps.some(opensExit) ? Number.MAX_VALUE : power + Math.max(0, draws - energyOf(template)),
    energyCost: energyOf(template),
    bulk: counted ? 1 : bulk,
    reach: template.exhaust ? 0 : strikes.reduce((sum, strike) => sum + meanStrike(world, strike), 0),
    doorReach: strikes.reduce((sum, strike) => sum + strikeAmount(strike, door), 0),
    role: counted ? "tool" : roleOf(template, steps),
    strikes,
    thaws: steps.some((step) => step.kind === "ThawCards"),
    isRisky: steps.some((step) => RISKY.has(step.kind)),
  };
}
