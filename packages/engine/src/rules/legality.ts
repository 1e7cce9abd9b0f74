import { canAct, ruleFor } from "../effects/table.ts";
import { type Action, type Refusal, type RefusalCode, refusal } from "../model/actions.ts";
import { has, where } from "../model/lists.ts";
import type { Card, GameState, Question } from "../model/state.ts";
import { templateOf, type World } from "../model/world.ts";
import { findInHand } from "./hand.ts";

export function whyNotPlay(world: World, state: GameState, card: Card): RefusalCode | null {
  const template = templateOf(world, card.templateId);
  if (template.kind !== "player") return "notAPlayerCard";
  if (card.frozen) return "frozen";
  if (template.energyCost > state.energy) return "notEnoughEnergy";
  if (!ruleFor(template.effect).canAct) return null;
  const without = { hand: where(state.hand, (held) => held !== card), heat: state.heat, light: state.light };
  return canAct({ world, state: without }, template.effect) ? null : "cannotAct";
}

export function whyNotDiscard(world: World, state: GameState, card: Card): RefusalCode | null {
  const template = templateOf(world, card.templateId);
  if (template.kind !== "world") return "notAHazard";
  if (!template.discardable) return "notDiscardable";
  return state.discardsLeft > 0 ? null : "noDiscardsLeft";
}

function whyNotAnswer({ options, min, max }: Question, picks: readonly number[]): RefusalCode | null {
  for (const pick of picks) if (!has(options, pick)) return "notAnOption";
  if (picks.length > 1 && new Set(picks).size < picks.length) return "pickedTwice";
  if (picks.length < min) return "tooFewPicks";
  return picks.length > max ? "tooManyPicks" : null;
}

function whyNot(world: World, state: GameState, action: Action): RefusalCode | null {
  if (state.status !== "playing") return "runOver";
  if (action.type === "Choose") return state.choice ? whyNotAnswer(state.choice, action.picks) : "noChoice";
  if (state.choice) return "choicePending";
  if (action.type === "EndTurn") return null;
  if (action.type !== "PlayCard" && action.type !== "DiscardHazard") return "unknownAction";
  const card = findInHand({ world, state }, action.cardId);
  if (!card) return "notInHand";
  return action.type === "PlayCard" ? whyNotPlay(world, state, card) : whyNotDiscard(world, state, card);
}

/** Why `reduce` would refuse an action, or null if it would accept it. */
export function checkAction(world: World, state: GameState, action: Action): Refusal | null {
  const code = whyNot(world, state, action);
  return code && refusal(code);
}
