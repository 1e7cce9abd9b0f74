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

export function openDraft(world: World, state: GameState): Draft {
  return { world, state: { ...state }, stack: state.stack.slice(), events: [] };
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
