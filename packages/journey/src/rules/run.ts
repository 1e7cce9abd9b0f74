// Where the Journey meets the engine: entering a world, acting in it, and leaving it.
import { type Action, applyChecked, createWorld, type GameState, playerEvents, playerView } from "@walkers-wake/engine";
import { WAKE_STAGE } from "../model/limits.ts";
import { modifiersOf, stageOf } from "../stage/stage.ts";
import { ask, type Draft, doNext, streamFor, tell } from "./draft.ts";

/** Takes up what a run has come to: its end, or an offer that is the Journey's to make. */
function follow(draft: Draft, run: GameState): void {
  const { atlas, state } = draft;
  const { status, turn: turns, choice } = run;
  state.run = run;
  if (status === "won" && state.route.length < WAKE_STAGE) {
    state.run = null;
    tell(draft, { type: "WorldCrossed", turns });
    doNext(draft, { kind: "Memories" }, { kind: "Doors" });
  } else if (status !== "playing") {
    tell(draft, { type: "JourneyEnded", status, turns });
  } else if (choice?.offer && choice.effect.kind === "OfferBoon") {
    const { drafts, atlasId } = stageOf(atlas, state);
    const from = drafts.get(choice.effect.setId);
    if (from)
      ask(draft, { kind: "offer", from, options: choice.offer.map(atlasId), price: 0, canSwap: from === "bag" });
  }
}

export function enterWorld(draft: Draft): void {
  const { atlas, state } = draft;
  const random = streamFor(draft, "acts");
  const inside = { ...state, route: state.ahead ? [...state.route, state.ahead] : state.route };
  const { world } = stageOf(atlas, inside);
  const opening = createWorld(world, `${state.seed} stage ${inside.route.length}`, modifiersOf(atlas, inside, random));
  const events = playerEvents(world, opening.undealt, opening.events);
  tell(draft, { type: "WorldEntered", undealt: playerView(world, opening.undealt), events });
  // The same route, but the one that the world is already known by.
  state.route = inside.route;
  follow(draft, opening.state);
}

/** `action` must be legal in the run. */
export function actInWorld(draft: Draft, run: GameState, action: Action): void {
  const { world } = stageOf(draft.atlas, draft.state);
  const outcome = applyChecked(world, run, action);
  tell(draft, { type: "Played", action, events: playerEvents(world, run, outcome.events) });
  follow(draft, outcome.state);
}
