import {
  type Effect,
  type HazardTemplate,
  type PlayerTemplate,
  type Strike,
  strikeAmount,
  templateOf,
  type World,
} from "@walkers-wake/engine";
import { energyOf, plain } from "./plain.ts";
import { WEIGHTS as W } from "./weights.ts";

const HAZARDS_IN_HAND = 2;
/** Cards may make cards that make cards: past this depth one counts as average. */
const MAX_NESTING = 2;

/** What a hit deals to the average hazard of a world's acts. */
export function meanStrike(world: World, strike: Strike): number {
  const hazards = world.acts.flatMap((act) => act.cards).map((id) => templateOf(world, id) as HazardTemplate);
  return hazards.reduce((sum, hazard) => sum + strikeAmount(strike, hazard), 0) / Math.max(1, hazards.length);
}

function effectPower(world: World, written: Effect, nesting: number): number {
  const effect = plain(written);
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
    case "AddWorldCardToHand":
      return -W.cardLaid;
    case "ShiftTimer":
    case "ShiftAllTimers":
      return effect.by < 0 ? W.cardHasten : W.cardDelay;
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
    default:
      return 0;
  }
}

/** What playing a card is worth, in progress, apart from the cards that it draws. */
export function cardPower(world: World, template: PlayerTemplate, nesting = 0): number {
  if (template.kind !== "player") return 1;
  const [{ effect, exhaust }, energyCost] = [template, energyOf(template)];
  // A card that would do harm can be left unplayed.
  const power = Math.max(0, effectPower(world, effect, nesting) - W.cardEnergy * energyCost);
  return exhaust ? power * W.cardExhaust : power;
}
