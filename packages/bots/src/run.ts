import {
  type Action,
  advance,
  availableActions,
  createWorld,
  type GameEvent,
  type GameState,
  type Outcome,
  playerView,
  type RunModifiers,
  type World,
} from "@walkers-wake/engine";
import type { Bot } from "./bot.ts";

/** A run that passes this turn is stopped, and counts as stalled. */
export const MAX_TURNS = 80;

/** So is one whose turn takes more actions than this. The engine limits plays, but not discards that give discards. */
export const MOST_ACTIONS = 2000;

export interface Step extends Outcome {
  readonly action: Action;
}

export interface BotRun {
  /** Its status is still `playing` if the run stalled. */
  readonly state: GameState;
  readonly actions: readonly Action[];
  /** Unmasked, from the first deal on. */
  readonly events: readonly GameEvent[];
}

/** Plays on from any state, an action at a time, so that the caller can show progress or stop. */
export function* playOn(world: World, bot: Bot, from: GameState): Generator<Step> {
  let state = from;
  let actions = 0;
  while (state.status === "playing" && state.turn <= MAX_TURNS && actions <= MOST_ACTIONS) {
    const plan = bot(world, playerView(world, state), availableActions(world, state));
    if (plan.length === 0) throw new Error("The bot has no move");
    for (const action of plan) {
      const outcome = advance(world, state, action);
      actions = outcome.state.turn > state.turn ? 0 : actions + 1;
      state = outcome.state;
      yield { action, state, events: outcome.events };
    }
  }
}

export function playRun(world: World, bot: Bot, seed: string, modifiers?: RunModifiers): BotRun {
  const opening = createWorld(world, seed, modifiers);
  let { state } = opening;
  const actions: Action[] = [];
  const events = [...opening.events];
  for (const step of playOn(world, bot, state)) {
    state = step.state;
    actions.push(step.action);
    for (const event of step.events) events.push(event);
  }
  return { state, actions, events };
}
