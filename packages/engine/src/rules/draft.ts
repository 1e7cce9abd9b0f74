import type { GameEvent } from "../model/events.ts";
import { Random } from "../model/random.ts";
import type { Frame, GameState } from "../model/state.ts";
import type { World } from "../model/world.ts";

/**
 * One action in progress. `state` is a shallow copy whose fields are replaced and never changed in place,
 * so the result shares all that it can with the input.
 */
export interface Draft {
  readonly world: World;
  readonly state: { -readonly [K in keyof GameState]: GameState[K] };
  readonly stack: Frame[];
  readonly events: GameEvent[];
}

export interface Outcome {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

/** Field by field, which is much faster than a spread, and gives every state one shape wherever it came from. */
function copyOf(state: GameState): GameState {
  return {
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
  };
}

export function openDraft(world: World, state: GameState): Draft {
  return { world, state: copyOf(state), stack: state.stack.length === 0 ? [] : state.stack.slice(), events: [] };
}

export function closeDraft({ state, stack, events }: Draft): Outcome {
  state.stack = state.status === "playing" ? stack : [];
  return { state, events };
}

export function emit(draft: Draft, event: GameEvent): void {
  draft.events.push(event);
}

export function roll<T>({ state }: Draft, stream: "playerStream" | "effectsStream", use: (random: Random) => T): T {
  const random = new Random(state[stream]);
  const result = use(random);
  state[stream] = random.state;
  return result;
}
