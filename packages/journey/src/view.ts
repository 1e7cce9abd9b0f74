import { advance, foldEvents, type PlayerView, playerView, revealsAnything, sampleState } from "@walkers-wake/engine";
import type { Atlas } from "./atlas/atlas.ts";
import type { JourneyEvent } from "./model/events.ts";
import { changeBy } from "./model/fold.ts";
import type { Facts, JourneyState } from "./model/state.ts";
import type { JourneyOutcome } from "./rules/draft.ts";
import { stageOf } from "./stage/stage.ts";

/** All that the player can know of a Journey, and nothing else. */
export interface JourneyView extends Facts {
  readonly run: PlayerView | null;
}

/** Field by field, so that nothing added to the state is shown by default. */
function factsOf(from: Facts): Facts {
  const { status, setup, deck, maxHp, pack, keepsakes, route, ahead, met, scene, question, turns } = from;
  return { status, setup, deck, maxHp, pack, keepsakes, route, ahead, met, scene, question, turns };
}

export function journeyView(atlas: Atlas, state: JourneyState): JourneyView {
  return { ...factsOf(state), run: state.run && playerView(stageOf(atlas, state).world, state.run) };
}

function foldEvent(atlas: Atlas, view: JourneyView, event: JourneyEvent): JourneyView {
  const next = { ...view, ...changeBy(view, event) };
  if (event.type === "WorldCrossed") return { ...next, run: null };
  if (event.type !== "WorldEntered" && event.type !== "Played") return next;
  const from = event.type === "Played" ? view.run : event.undealt;
  return { ...next, run: from && foldEvents(stageOf(atlas, next).world, from, event.events) };
}

/** The view that some events lead to. */
export function foldJourneyEvents(atlas: Atlas, view: JourneyView, events: readonly JourneyEvent[]): JourneyView {
  return events.reduce((next, event) => foldEvent(atlas, next, event), view);
}

/** The same Journey as far as its player knows, with all that is hidden drawn anew from `seed`. */
export function resampleJourney(atlas: Atlas, state: JourneyState, seed: string): JourneyState {
  const { run } = journeyView(atlas, state);
  return { ...state, seed, run: run && sampleState(stageOf(atlas, state).world, run, seed) };
}

/** Whether an action may have shown something that could not be known before it. If not, taking it back is fair. */
export function journeyReveals(atlas: Atlas, before: JourneyState, { state, events }: JourneyOutcome): boolean {
  if (state.rolls !== before.rolls) return true;
  const { run } = before;
  const played = events.find((event) => event.type === "Played");
  if (!run || !played) return false;
  const { world } = stageOf(atlas, before);
  return revealsAnything(world, run, advance(world, run, played.action));
}
