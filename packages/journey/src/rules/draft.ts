import { Random, seedStream } from "@walkers-wake/engine";
import type { Atlas } from "../atlas/atlas.ts";
import type { JourneyEvent } from "../model/events.ts";
import { changeBy } from "../model/fold.ts";
import type { JourneyQuestion, JourneyState, Task } from "../model/state.ts";

/** One action in progress. `state` is a shallow copy, whose fields are replaced and never changed in place. */
export interface Draft {
  readonly atlas: Atlas;
  readonly state: { -readonly [K in keyof JourneyState]: JourneyState[K] };
  readonly events: JourneyEvent[];
}

export interface JourneyOutcome {
  readonly state: JourneyState;
  readonly events: readonly JourneyEvent[];
}

export function openDraft(atlas: Atlas, state: JourneyState): Draft {
  return { atlas, state: { ...state }, events: [] };
}

/** Makes something so, by saying it. */
export function tell({ state, events }: Draft, event: JourneyEvent): void {
  events.push(event);
  Object.assign(state, changeBy(state, event));
}

/** A question with no options is not asked. */
export function ask(draft: Draft, question: JourneyQuestion): void {
  if (question.options.length > 0) tell(draft, { type: "Asked", question });
}

/** Puts tasks before those that are waiting. */
export function doNext({ state }: Draft, ...tasks: readonly Task[]): void {
  state.agenda = [...tasks, ...state.agenda];
}

/** The stream of this name at this stage. A seed shows the same Doors and acts, whatever was rolled before them. */
export function streamFor({ state }: Draft, name: string): Random {
  state.rolls++;
  return new Random(seedStream(state.seed, `${name} ${state.route.length}`));
}
