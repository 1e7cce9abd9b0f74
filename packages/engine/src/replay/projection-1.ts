// The state as the first release held it. When a field here is renamed or replaced, work its old value out from the new.
import { numbersOf } from "../check/blessings-1.ts";
import type { Strike } from "../effects/strike.ts";
import type { Effect } from "../effects/table.ts";
import type { RunModifiers } from "../model/modifiers.ts";
import type { Card, Cause, Choice, Frame, GameState } from "../model/state.ts";

function pick<T extends object>(from: T, ...fields: (keyof T)[]): object {
  return Object.fromEntries(fields.map((field) => [field, from[field]]));
}

function card(from: Card): object {
  return pick(from, "id", "templateId", "frozen", "progress", "timer");
}

function cause(from: Cause): object {
  if (from.kind === "hook") return { ...pick(from, "kind", "hook"), card: card(from.card) };
  return from.kind === "card" ? { kind: from.kind, card: card(from.card) } : { kind: from.kind };
}

function strike({ base, bonus }: Strike<unknown>): object {
  return { base, bonus: bonus && pick(bonus, "tag", "amount") };
}

function effectFields(from: Effect): object {
  switch (from.kind) {
    case "DealProgress":
    case "DealProgressAll":
      return strike(from);
    case "DealProgressScaled":
    case "DamageScaled": {
      const per = from.per.kind === "KeywordInHand" ? pick(from.per, "kind", "keyword") : pick(from.per, "kind");
      return { ...pick(from, "base", "amount"), per };
    }
    case "Draw":
      return pick(from, "player", "world");
    case "DiscardThenDraw":
      return pick(from, "player");
    case "DestroyCardInHand":
    case "ReturnWorldCards":
      return pick(from, "min", "max");
    case "BurnForHeat":
      return pick(from, "min", "max", "amountPerCard");
    case "GainCard":
    case "AddPlayerCardToTop":
    case "AddWorldCardToHand":
      return pick(from, "template");
    case "AddWorldCardToDeck":
      return pick(from, "template", "bTop");
    case "OfferBoon":
      return pick(from, "setId", "offeredCount", "chooseCount");
    case "ExileTopWorldCards":
    case "Damage":
    case "Heal":
    case "GainEnergy":
    case "LoseEnergy":
    case "GainHeat":
    case "GainLight":
    case "Brace":
    case "ForceDestroy":
      return pick(from, "amount");
    case "FreezeCards":
      return pick(from, "amount", "duration");
    case "ThawCards":
      return pick(from, "amount", "heatCost");
    case "ShiftTimer":
      return pick(from, "by", "optional");
    case "ShiftAllTimers":
      return pick(from, "by");
    case "Sequence":
      return { steps: from.steps.map(effect) };
    case "Modal":
      return { branches: from.branches.map(effect) };
    default:
      return {};
  }
}

function effect(from: Effect): object {
  return { kind: from.kind, ...effectFields(from) };
}

function frame(from: Frame): object {
  if (from.kind === "effect") return { kind: from.kind, effect: effect(from.effect), cause: cause(from.cause) };
  if (from.kind === "hit")
    return { ...pick(from, "kind", "cardId"), strike: strike(from.strike), cause: cause(from.cause) };
  return from.kind === "endOfTurn" ? pick(from, "kind", "cardId") : pick(from, "kind");
}

function choice(from: Choice): object {
  const question = pick(from, "kind", "options", "min", "max", "offer");
  return { ...question, effect: effect(from.effect), cause: cause(from.cause) };
}

function modifiers(from: RunModifiers): object {
  return {
    ...pick(from, "extraStartHeat", "extraStartLight", "extraStartBrace", "extraStartEnergy", "extraMaxHp"),
    ...numbersOf(from.keepsakes),
    ...pick(from, "extraThreats", "starterDeck", "extraCards"),
  };
}

const ZONES = ["hand", "played", "playerTop", "playerDraw", "playerDiscard", "worldTop"] as const;

export function projectionOne(state: GameState): object {
  return {
    ...pick(state, "status", "lostTo", "turn", "act", "betweenTurns", "discardsLeft", "playsThisTurn"),
    ...pick(state, "hp", "maxHp", "energy", "heat", "light", "braceCharges", "pendingSnatches"),
    ...pick(state, "worldDraw", "steps", "nextId", "seed", "playerStream", "effectsStream"),
    ...Object.fromEntries(ZONES.map((zone) => [zone, state[zone].map(card)])),
    modifiers: modifiers(state.modifiers),
    choice: state.choice && choice(state.choice),
    stack: state.stack.map(frame),
  };
}
