import { compiledOf, readEffect } from "../effects/compiled.ts";
import type { Action, Refusal } from "../model/actions.ts";
import { has, where } from "../model/lists.ts";
import { BY_PLAYER, type Card, type Choice, type GameState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { rulebookOf } from "./compile.ts";
import type { Dice } from "./dice.ts";
import { closeDraft, type Draft, emit, type Outcome, openDraft } from "./draft.ts";
import { findInHand } from "./hand.ts";
import { discardHazard } from "./hazards.ts";
import { checkAction } from "./legality.ts";
import { playCard } from "./play.ts";
import { counterMoved } from "./resources.ts";
import { settle } from "./stack.ts";
import { endTurn } from "./turn.ts";

export type Result = (Outcome & { readonly ok: true }) | { readonly ok: false; readonly refusal: Refusal };

/** The next state and the events that led to it, or why the action is refused. It never changes its input. */
export const reduce = (world: World, state: GameState, action: Action): Result => reduceBy(null, world, state, action);

/** `reduce`, with chance decided by `dice` if there are any. */
export const reduceBy = (dice: Dice | null, world: World, state: GameState, action: Action): Result => {
  const refusal = checkAction(world, state, action);
  if (refusal) return { ok: false, refusal };
  const outcome = closeDraft(resolved(world, state, action, dice));
  return { ok: true, state: outcome.state, events: outcome.events };
};

/** What follows an action that `checkAction` has passed. A search checks its moves as it lists them, and not again. */
export const applyChecked = (world: World, state: GameState, action: Action): Outcome =>
  closeDraft(resolved(world, state, action, null));

const resolved = (world: World, state: GameState, action: Action, dice: Dice | null): Draft => {
  const draft = openDraft(rulebookOf(world, state.modifiers.keepsakes), state, dice);
  if (action.type !== "Choose") draft.state.steps = 0;
  if (action.type === "PlayCard") playCard(draft, findInHand(draft, action.cardId) as Card);
  else if (action.type === "DiscardHazard") spendDiscard(draft, findInHand(draft, action.cardId) as Card);
  else if (action.type === "EndTurn") endTurn(draft);
  else answer(draft, state.choice as Choice, action.picks);
  settle(draft);
  return draft;
};

/** `reduce` for an action that is known to be legal. It throws on a refusal. */
export const advance = (world: World, state: GameState, action: Action): Outcome => {
  const refusal = checkAction(world, state, action);
  if (refusal) throw new Error(`${action.type} was refused: ${refusal.message}`);
  return applyChecked(world, state, action);
};

const spendDiscard = (draft: Draft, hazard: Card): void => {
  draft.state.discardsLeft--;
  discardHazard(draft, hazard, BY_PLAYER);
  counterMoved(draft, "discardsLeft", -1, BY_PLAYER);
};

const inOrder = (options: readonly number[], picks: readonly number[]): number[] =>
  where(options, (option) => has(picks, option));

const answer = (draft: Draft, choice: Choice, given: readonly number[]): void => {
  const picks = given.length === 1 ? [given[0] as number] : inOrder(choice.options, given);
  draft.state.choice = null;
  emit(draft, { type: "ChoiceMade", cause: BY_PLAYER, picks });
  const compiled = compiledOf(draft.rules, choice.effect);
  compiled.answer?.(draft, readEffect(draft, compiled, choice), picks, choice);
};
