// A Journey in progress, as records: a head that each action rewrites, and pages of actions, of which it adds to the last.

import { checkState, FORMAT_VERSION, hasErrors, hashJson, readStored } from "@walkers-wake/engine";
import {
  type Atlas,
  hashJourney,
  type JourneyState,
  type JourneyView,
  listPicks,
  stageOf,
  THE_WAKE,
  WORLD_COUNT,
  worldName,
} from "@walkers-wake/journey";
import { type JourneySlot, pageKey, type Records } from "../saves/journey-shelf.ts";
import { atDepth } from "../text/run-text.ts";
import { type Head, PAGE, type Page } from "./formats.ts";
import { Journey } from "./journey.ts";

const PAGE_LENGTH = 16;

export function describeJourney(atlas: Atlas, { route, run, setup, status }: JourneyView): string {
  const world = route.at(-1)?.world ?? THE_WAKE;
  const inside = `${worldName(atlas, world)}${world === THE_WAKE ? "" : `, world ${route.length} of ${WORLD_COUNT}`}`;
  const between = route.length === 0 ? "Setting out" : `Past ${inside}`;
  const where = status !== "playing" ? "At its end" : run ? `${inside}, turn ${run.turn}` : between;
  return atlas.packs ? `${atDepth(where, setup.depth)}, modded` : atDepth(where, setup.depth);
}

/** The head, and each page that differs from when the Journey had `storedCount` actions. */
export function recordsOf(slot: JourneySlot, atlasHash: string, journey: Journey, storedCount = 0): Records {
  const { actions, ...log } = journey.log;
  const caption = describeJourney(journey.atlas, journey.view);
  const head: Head = {
    ...{ formatVersion: FORMAT_VERSION, caption, atlasHash, log },
    ...{ actionCount: actions.length, state: journey.state },
  };
  const records = new Map<string, unknown>([[slot, head]]);
  const [from, to] = [Math.min(storedCount, actions.length), Math.max(storedCount, actions.length)];
  for (let page = Math.floor(from / PAGE_LENGTH); page * PAGE_LENGTH < to; page++) {
    const part = actions.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);
    const value: Page = { formatVersion: FORMAT_VERSION, actions: part };
    records.set(pageKey(slot, page), part.length > 0 ? value : undefined);
  }
  return records;
}

function isPlayable(atlas: Atlas, state: JourneyState): boolean {
  const { pack, keepsakes, route, ahead, question, run } = state;
  const doors = [...route, ...(ahead ? [ahead] : [])];
  for (const { world } of doors) worldName(atlas, world);
  const named = [...pack, ...keepsakes, ...doors.flatMap(({ omens }) => omens)];
  if (!named.every((id) => Object.hasOwn(atlas.templates, id))) return false;
  if (run && hasErrors(checkState(stageOf(atlas, state).world, run))) return false;
  return question ? listPicks(atlas, state).length > 0 : run !== null;
}

/** The Journey that these records hold, or null if they do not fit the Atlas. */
export function resume(slot: JourneySlot, atlas: Atlas, head: Head, records: Records): Journey | null {
  const { log, state, actionCount } = head;
  const pages = Math.min(records.size, Math.ceil(actionCount / PAGE_LENGTH));
  const actions = Array.from({ length: pages }, (_, page) => records.get(pageKey(slot, page)))
    .flatMap((page) => readStored(PAGE, page).value?.actions ?? [])
    .slice(0, actionCount);
  const mark = (each: JourneyState): string => hashJourney(each) + hashJson([each.question, each.agenda]);
  try {
    const journey = Journey.from(atlas, { ...log, actions });
    if (mark(journey.state) === mark(state)) return journey;
    return isPlayable(atlas, state) ? Journey.from(atlas, { ...log, origin: state, actions: [] }) : null;
  } catch {
    // It names a world or a scene that the Atlas lacks.
    return null;
  }
}
