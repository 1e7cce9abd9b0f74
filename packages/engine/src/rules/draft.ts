import type { GameEvent } from "../model/events.ts";
import { Random } from "../model/random.ts";
import type { Rulebook } from "../model/rulebook.ts";
import type { Frame, GameState } from "../model/state.ts";
import type { Sight } from "../read/sight.ts";
import type { Dice } from "./dice.ts";

/** A look at the true state. */
export interface Position extends Sight {
  readonly state: GameState;
}

/**
 * One action in progress. `state` is a shallow copy whose fields are replaced and never changed in place,
 * so the result shares all that it can with the input.
 */
export interface Draft extends Position {
  readonly state: { -readonly [K in keyof GameState]: GameState[K] };
  readonly stack: Frame[];
  readonly events: GameEvent[];
  /** The height of the stack under the step in progress. Triggers go in here, below whatever the step adds. */
  floor: number;
  /** The steps of the early trigger that is resolving, how many such lie within each other, and how many steps all took. */
  early: Frame[] | null;
  earlyDepth: number;
  earlySteps: number;
  /** A trial sets off no trigger. */
  isTrial: boolean;
  /** A preview's, in place of the streams and the order of the decks. */
  dice: Dice | null;
  /** Set as the run ends. Whatever is done to the draft after that is dropped. */
  ending: Outcome | null;
}

export interface Outcome {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

/** Field by field, which is much faster than a spread, and gives every state one shape wherever it came from. */
export const copyOf = (state: GameState): GameState => ({
  status: state.status,
  lostTo: state.lostTo,
  modifiers: state.modifiers,
  turn: state.turn,
  act: state.act,
  betweenTurns: state.betweenTurns,
  hp: state.hp,
  maxHp: state.maxHp,
  energy: state.energy,
  heat: state.heat,
  light: state.light,
  braceCharges: state.braceCharges,
  pendingSnatches: state.pendingSnatches,
  discardsLeft: state.discardsLeft,
  playsThisTurn: state.playsThisTurn,
  playerTop: state.playerTop,
  playerDiscard: state.playerDiscard,
  played: state.played,
  held: state.held,
  destroyed: state.destroyed,
  keepsakes: state.keepsakes,
  counters: state.counters,
  history: state.history,
  fired: state.fired,
  hand: state.hand,
  playerDraw: state.playerDraw,
  worldTop: state.worldTop,
  worldDraw: state.worldDraw,
  choice: state.choice,
  stack: state.stack,
  steps: state.steps,
  nextId: state.nextId,
  seed: state.seed,
  playerStream: state.playerStream,
  effectsStream: state.effectsStream,
});

export const openDraft = (rules: Rulebook, state: GameState): Draft => {
  const stack = state.stack.length === 0 ? [] : state.stack.slice();
  return {
    world: rules.world,
    rules,
    state: copyOf(state),
    work: 0,
    stack,
    events: [],
    floor: stack.length,
    early: null,
    earlyDepth: 0,
    earlySteps: 0,
    isTrial: false,
    dice: null,
    ending: null,
  };
};

export const closeDraft = ({ state, stack, events, ending }: Draft): Outcome => {
  state.stack = stack;
  return ending ?? { state, events };
};

/** Makes a frame the next step of the effect in progress. */
export const pushStep = ({ early, stack }: Draft, frame: Frame): void => {
  (early ?? stack).push(frame);
};

export const emit = (draft: Draft, event: GameEvent): void => {
  draft.events.push(event);
};

export const roll = <T>(
  { state, dice }: Draft,
  stream: "playerStream" | "effectsStream",
  use: (random: Random) => T,
): T => {
  if (dice) return use(dice);
  const isPlayers = stream === "playerStream";
  const random = new Random(isPlayers ? state.playerStream : state.effectsStream);
  const result = use(random);
  if (isPlayers) state.playerStream = random.state;
  else state.effectsStream = random.state;
  return result;
};
