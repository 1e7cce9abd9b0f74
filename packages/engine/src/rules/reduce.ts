import { ruleFor } from "../effects/table.ts";
import type { Action, Refusal } from "../model/actions.ts";
import { LIMITS } from "../model/limits.ts";
import { has, joined, where } from "../model/lists.ts";
import { BY_PLAYER, type Card, type CardId, type Cause, type Choice, type GameState } from "../model/state.ts";
import { playerCardOf, type World } from "../model/world.ts";
import { closeDraft, type Draft, emit, type Outcome, openDraft } from "./draft.ts";
import { abort, isOver } from "./ending.ts";
import { takeFromHand } from "./hand.ts";
import { fireHook } from "./hazards.ts";
import { checkAction } from "./legality.ts";
import { changeEnergy, changeHp } from "./resources.ts";
import { settle } from "./stack.ts";
import { endTurn } from "./turn.ts";

export type Result = (Outcome & { readonly ok: true }) | { readonly ok: false; readonly refusal: Refusal };

/** The next state and the events that led to it, or why the action is refused. It never changes its input. */
export function reduce(world: World, state: GameState, action: Action): Result {
  const refusal = checkAction(world, state, action);
  if (refusal) return { ok: false, refusal };
  const draft = openDraft(world, state);
  if (action.type !== "Choose") draft.state.steps = 0;
  if (action.type === "PlayCard") playCard(draft, action.cardId);
  else if (action.type === "DiscardHazard") discardHazard(draft, action.cardId);
  else if (action.type === "EndTurn") endTurn(draft);
  else answer(draft, state.choice as Choice, action.picks);
  settle(draft);
  const outcome = closeDraft(draft);
  return { ok: true, state: outcome.state, events: outcome.events };
}

/** `reduce` for an action that is known to be legal. It throws on a refusal. */
export function advance(world: World, state: GameState, action: Action): Outcome {
  const result = reduce(world, state, action);
  if (!result.ok) throw new Error(`${action.type} was refused: ${result.refusal.message}`);
  return result;
}

function playCard(draft: Draft, cardId: CardId): void {
  const { state } = draft;
  const card = takeFromHand(draft, [cardId])[0] as Card;
  const { energyCost, exhaust, effect } = playerCardOf(draft.world, card);
  const cause: Cause = { kind: "card", card };
  if (!exhaust) state.played = joined(state.played, [card]);
  emit(draft, { type: "CardPlayed", cause: BY_PLAYER, card, exhausted: exhaust });
  changeEnergy(draft, -energyCost, cause);
  if (++state.playsThisTurn > LIMITS.plays) abort(draft, "plays", cause);
  else draft.stack.push({ kind: "effect", effect, cause });
}

function discardHazard(draft: Draft, cardId: CardId): void {
  const card = takeFromHand(draft, [cardId])[0] as Card;
  emit(draft, { type: "HazardDiscarded", cause: BY_PLAYER, card, discardsLeft: --draft.state.discardsLeft });
  changeHp(draft, -draft.state.modifiers.discardDamage, BY_PLAYER);
  if (!isOver(draft)) fireHook(draft, card, "onDiscarded", BY_PLAYER);
}

function answer(draft: Draft, choice: Choice, given: readonly number[]): void {
  const picks = where(choice.options, (option) => has(given, option));
  draft.state.choice = null;
  emit(draft, { type: "ChoiceMade", cause: BY_PLAYER, picks });
  ruleFor(choice.effect).choice?.answer(draft, choice.effect, picks, choice);
}
