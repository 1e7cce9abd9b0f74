import { deepFreeze, type World } from "@walkers-wake/engine";
import { BOSS, MEMORY, OMEN, THE_WAKE } from "../model/limits.ts";
import type { Atlas } from "./atlas.ts";

export const JOURNEY_TAGS: readonly string[] = [BOSS, OMEN, MEMORY];

const known = new WeakMap<Atlas, World>();

/** Every card of an Atlas under its own id, as a world. It is for wording and drawing them, and cannot be played. */
export function catalogueOf(atlas: Atlas): World {
  const { templates, marks, rules, wares } = atlas;
  const world =
    known.get(atlas) ??
    deepFreeze({
      ...{ id: THE_WAKE, threat: rules.wake.threat, startHeat: 0, startLight: 0, tags: JOURNEY_TAGS },
      ...{ templates, marks, starterDeck: [], acts: [] },
      boonPools: { bag: Object.keys(wares).filter((id) => templates[id]?.kind === "player") },
    });
  known.set(atlas, world);
  return world;
}
