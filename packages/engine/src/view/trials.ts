import type { Action } from "../model/actions.ts";
import type { GameEvent } from "../model/events.ts";
import { depthOf } from "../model/keywords.ts";
import type { Card, GameState } from "../model/state.ts";
import { templateOf, type World } from "../model/world.ts";
import { availableActions, listActions } from "../rules/available.ts";
import { Dice } from "../rules/dice.ts";
import { reduceBy } from "../rules/reduce.ts";
import { playerEvents } from "./mask.ts";
import { revealsAnything } from "./reveals.ts";
import type { SeenEvent } from "./seen.ts";
import { suppose } from "./suppose.ts";
import type { PlayerView } from "./view.ts";

/** The most ways for chance to fall that a preview goes through one by one. */
const MOST_FALLS = 64;

/** One way that some actions could go. */
export interface Trial {
  readonly events: readonly SeenEvent[];
  /** Where the events of each action start. */
  readonly starts: readonly number[];
  /** The events with nothing masked. They are of a state that was supposed, so they hold no secret. */
  readonly whole: readonly GameEvent[];
  readonly state: GameState;
  readonly revealed: boolean;
}

export interface Trials {
  readonly trials: readonly Trial[];
  /** Whether the real result must be among them. */
  readonly isComplete: boolean;
}

/** The most answers to one choice that are told apart. */
export const MOST_ANSWERS = 12;

/** An action, or the place of an answer among those to whatever is then asked. If nothing is, it is passed over. */
export type Input = Action | number;

/** The answers to a state's choice, and one more than `MOST_ANSWERS` if there are more. Of a boon, the least is taken. */
export function answersTo(world: World, state: GameState): Action[] {
  const { choice } = state;
  if (!choice || state.status !== "playing") return [];
  if (choice.kind === "boon") return [{ type: "Choose", picks: choice.options.slice(0, choice.min) }];
  return listActions(availableActions(world, state), MOST_ANSWERS + 1);
}

function attempt(world: World, start: GameState, actions: readonly Input[], dice: Dice | null): Trial | null {
  let trial: Trial = { events: [], starts: [], whole: [], state: start, revealed: false };
  for (const input of actions) {
    const answers = typeof input === "number" ? answersTo(world, trial.state) : [];
    const action = typeof input === "number" ? answers[input % answers.length] : input;
    if (!action) continue;
    const result = reduceBy(dice, world, trial.state, action);
    if (!result.ok) return null;
    trial = {
      events: [...trial.events, ...playerEvents(world, trial.state, result.events)],
      starts: [...trial.starts, trial.events.length],
      whole: [...trial.whole, ...result.events],
      state: result.state,
      revealed: trial.revealed || revealsAnything(world, trial.state, result),
    };
  }
  return trial;
}

/**
 * Runs the actions for each way that chance can fall. If there are too many, each option of each roll gets one run,
 * and the decks are left to `suppose`.
 */
function everyFall(run: (dice: Dice) => void): boolean {
  const scripts: number[][] = [[]];
  let isEvery = true;
  // An array's iterator also visits what is added on the way.
  for (const script of scripts) {
    const dice = new Dice(script);
    run(dice);
    const deals = dice.rolls.reduce((ways, { options, isDeal }) => (isDeal ? ways * options : ways), 1);
    if (deals > MOST_FALLS) isEvery = false;
    if (!isEvery && script.length > 0) continue;
    const fell = dice.rolls.map((each) => each.fell);
    for (const [at, { options, isDeal }] of dice.rolls.entries()) {
      if (at < script.length || (isDeal && !isEvery)) continue;
      for (let option = 1; option < options; option++) {
        if (scripts.length < MOST_FALLS) scripts.push([...fell.slice(0, at), option]);
        else isEvery = false;
      }
    }
  }
  return isEvery;
}

/** Null if the actions are not legal in every state that fits the view. */
export function tryOut(world: World, view: PlayerView, actions: readonly Input[]): Trials | null {
  const supposed = suppose(world, view);
  const start = supposed.next().value as GameState;
  const first = attempt(world, start, actions, null);
  if (!first?.revealed) return first && { trials: [first], isComplete: true };

  const tried: (Trial | null)[] = [first];
  const isEvery = everyFall((dice) => tried.push(attempt(world, start, actions, dice)));
  // The dice decide no face: each that is unseen was guessed.
  const canHide = (card: Card): boolean => depthOf(templateOf(world, card.templateId)) > 0;
  const isGuessed =
    [...view.hand, ...view.worldTop].some(({ templateId }) => templateId === null) ||
    (view.choice?.cause.kind === "hook" && view.choice.cause.card.templateId === null) ||
    tried.some((trial) => trial?.whole.some((event) => "cards" in event && event.cards.some(canHide)));
  const isComplete = isEvery && !isGuessed;
  if (!isComplete) for (const state of supposed) tried.push(attempt(world, state, actions, null));
  return tried.every((trial) => trial !== null) ? { trials: tried, isComplete } : null;
}
