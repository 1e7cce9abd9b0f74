import { availableActions, checkAction, listActions, normalizeSeed } from "@walkers-wake/engine";
import type { Atlas } from "../atlas/atlas.ts";
import { type JourneyAction, type JourneyRefusal, type Pick, refusal } from "../model/actions.ts";
import { DEFAULT_SETUP, type Facts, type JourneyState, type Setup } from "../model/state.ts";
import { stageOf } from "../stage/stage.ts";
import { termsOf } from "../stage/terms.ts";
import { type JourneyOutcome, openDraft } from "./draft.ts";
import { answer, listPicks, whyNotPick } from "./picks.ts";
import { settle } from "./road.ts";
import { actInWorld } from "./run.ts";

export type JourneyResult =
  (JourneyOutcome & { readonly ok: true }) | { readonly ok: false; readonly refusal: JourneyRefusal };

/** A Journey before anything has happened, which its first events start from. */
export function firstFacts(atlas: Atlas, setup: Setup): Facts {
  return {
    ...{ status: "playing", setup, deck: null, maxHp: termsOf(atlas, setup.depth, 0).startMaxHp },
    ...{ pack: [], keepsakes: [], route: [], ahead: null, met: [], scene: null, question: null, turns: [] },
  };
}

/** Starts a Journey, up to its first question. */
export function createJourney(atlas: Atlas, seed: string, setup: Setup = DEFAULT_SETUP): JourneyOutcome {
  const agenda = [{ kind: "Decks" }, { kind: "Gift" }, { kind: "Doors" }] as const;
  const draft = openDraft(atlas, {
    ...firstFacts(atlas, setup),
    run: null,
    agenda,
    seed: normalizeSeed(seed),
    rolls: 0,
  });
  settle(draft);
  return { state: draft.state, events: draft.events };
}

/** Why a pick would be refused. It needs only what the player knows. */
export function checkPick(atlas: Atlas, facts: Facts, pick: Pick): JourneyRefusal | null {
  const code = whyNotPick(atlas, facts, pick);
  return code && refusal(code);
}

/** Why `reduceJourney` would refuse an action, or null if it would accept it. */
export function checkJourneyAction(atlas: Atlas, state: JourneyState, action: JourneyAction): JourneyRefusal | null {
  if (state.status !== "playing") return refusal("journeyOver");
  if (action.type === "Pick") return checkPick(atlas, state, action);
  if (state.question || !state.run) return refusal("questionPending");
  return checkAction(stageOf(atlas, state).world, state.run, action);
}

/**
 * The next state and the events that led to it, or why the action is refused. It never changes its input.
 * While `question` is open, the action is a Pick. Otherwise it is one of the present world's own.
 */
export function reduceJourney(atlas: Atlas, state: JourneyState, action: JourneyAction): JourneyResult {
  const refused = checkJourneyAction(atlas, state, action);
  if (refused) return { ok: false, refusal: refused };
  const draft = openDraft(atlas, state);
  if (action.type === "Pick" && state.question) answer(draft, state.question, action);
  else if (action.type !== "Pick" && state.run) actInWorld(draft, state.run, action);
  settle(draft);
  return { ok: true, state: draft.state, events: draft.events };
}

/** `reduceJourney` for an action that is known to be legal. It throws on a refusal. */
export function advanceJourney(atlas: Atlas, state: JourneyState, action: JourneyAction): JourneyOutcome {
  const result = reduceJourney(atlas, state, action);
  if (!result.ok) throw new Error(`${action.type} was refused: ${result.refusal.message}`);
  return result;
}

/** Every legal action, with at most `most` answers to a world's own question. */
export function listJourneyActions(atlas: Atlas, state: JourneyState, most?: number): JourneyAction[] {
  if (state.question) return listPicks(atlas, state);
  return state.run ? listActions(availableActions(stageOf(atlas, state).world, state.run), most) : [];
}
