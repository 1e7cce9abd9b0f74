import {
  type Action,
  advance,
  availableActions,
  createWorld,
  hashState,
  listActions,
  Random,
  type Replay,
  RULES_VERSION,
  seedStream,
  toReplay,
} from "@walkers-wake/engine";
import type { JourneyReplay } from "@walkers-wake/journey";
import {
  activate,
  atDepth,
  buildRunModifiers,
  loadout,
  MAX_DEPTH,
  NEW_PROFILE,
  type Profile,
  UNLOCK_CATALOG,
} from "@walkers-wake/progression";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { deepFault, quickFault } from "./invariants.ts";

export interface Failure {
  readonly run: number;
  readonly fault: string;
  readonly replay: Replay | JourneyReplay;
}

/** One run in this many is also checked by `deepFault`. It shares no factor with the number of worlds or depths. */
const DEEP_EVERY = 53;
export const MOST_ACTIONS = 20_000;
export const MOST_ANSWERS = 16;

const WORLDS = [...worldDataRegistry.values()];
const OWNER: Profile = { ...NEW_PROFILE, owned: UNLOCK_CATALOG.map(({ id }) => id) };

/** Plays the run with this number: its world, depth, Blessings and moves all follow from it. Returns its actions' count. */
export function soakRun(run: number, check: typeof quickFault = quickFault): number | Failure {
  const seed = `soak ${run}`;
  const random = new Random(seedStream(seed, "soak"));
  const { world, meta } = WORLDS[run % WORLDS.length] as (typeof WORLDS)[number];
  const profile = random
    .take(UNLOCK_CATALOG, random.below(6))
    .reduce((owner, unlock) => activate(owner, unlock, UNLOCK_CATALOG), OWNER);
  const blessed = buildRunModifiers(loadout(profile, UNLOCK_CATALOG), UNLOCK_CATALOG);
  const modifiers = atDepth(blessed, Math.floor(run / WORLDS.length) % (MAX_DEPTH + 1), meta);
  const actions: Action[] = [];
  let { state } = createWorld(world, seed, modifiers);
  let fault: string | null = null;
  try {
    while (state.status === "playing" && fault === null) {
      const legal = listActions(availableActions(world, state), MOST_ANSWERS);
      // End turn must come up twice to be taken, so that more runs reach the later acts.
      const first = random.pick(legal);
      const action = first.type === "EndTurn" ? random.pick(legal) : first;
      const before = state;
      const copy = run % DEEP_EVERY === 0 ? JSON.stringify(before) : null;
      actions.push(action);
      const outcome = advance(world, before, action);
      state = outcome.state;
      fault = actions.length > MOST_ACTIONS ? "The run does not end" : check(world, before, outcome);
      if (copy === null) continue;
      fault ??= deepFault(world, before, outcome, advance(world, JSON.parse(copy), action));
      if (JSON.stringify(before) !== copy) fault ??= "The input state was changed";
    }
  } catch (error) {
    fault = String(error);
  }
  if (fault === null) return actions.length;
  return { run, fault, replay: toReplay({ world, modifiers, seed, actions }, hashState(state), RULES_VERSION) };
}
