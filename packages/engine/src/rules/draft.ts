import type { GameEvent } from "../model/events.ts";
import { Random } from "../model/random.ts";
import type { Rulebook } from "../model/rulebook.ts";
import type { Frame, GameState } from "../model/state.ts";
import type { Sight } from "../read/sight.ts";
import type { Dice } from "./dice.ts";

type Open<T> = { -readonly [K in keyof T]: T[K] };

const NO_FRAMES: readonly Frame[] = [];

/** A look at the true state. */
export interface Position extends Sight {
  readonly state: GameState;
}

/**
 * One action in progress. `state` is a shallow copy whose fields are replaced and never changed in place,
 * so the result shares all that it can with the input.
 */
export interface Draft extends Position {
  readonly state: Open<GameState>;
  readonly stack: Frame[];
  /** Its events are the first `logged` of these. The rest are left from earlier actions. */
  readonly log: GameEvent[];
  logged: number;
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

const newDraft = (rules: Rulebook, state: GameState): Open<Draft> => ({
  world: rules.world,
  rules,
  state,
  work: 0,
  stack: [],
  log: [],
  logged: 0,
  floor: 0,
  early: null,
  earlyDepth: 0,
  earlySteps: 0,
  isTrial: false,
  dice: null,
  ending: null,
});

/** The draft that was last closed. Using it again saves an eighth of all that an action allocates. */
const spare: { draft: Open<Draft> | null } = { draft: null };

export const openDraft = (rules: Rulebook, state: GameState, dice: Dice | null = null): Draft => {
  const draft = spare.draft ?? newDraft(rules, state);
  spare.draft = null;
  draft.world = rules.world;
  draft.rules = rules;
  draft.state = copyOf(state);
  draft.dice = dice;
  draft.work = 0;
  draft.logged = 0;
  draft.earlySteps = 0;
  draft.floor = state.stack.length;
  for (let i = 0; i < state.stack.length; i++) draft.stack.push(state.stack[i] as Frame);
  return draft;
};

export const stackOf = ({ stack }: Draft): readonly Frame[] => (stack.length === 0 ? NO_FRAMES : stack.slice());

export const eventsOf = ({ log, logged }: Draft): GameEvent[] => log.slice(0, logged);

/** The outcome shares nothing with the draft, which must not be used after this. A trial is never closed. */
export const closeDraft = (draft: Draft): Outcome => {
  const { state, stack, ending } = draft;
  if (ending) return ending;
  state.stack = stackOf(draft);
  while (stack.length > 0) stack.pop();
  spare.draft = draft;
  return { state, events: eventsOf(draft) };
};

/** Makes a frame the next step of the effect in progress. */
export const pushStep = ({ early, stack }: Draft, frame: Frame): void => {
  (early ?? stack).push(frame);
};

export const emit = (draft: Draft, event: GameEvent): void => {
  draft.log[draft.logged++] = event;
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
