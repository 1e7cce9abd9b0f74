import { deepFreeze, rememberedFor, type World } from "@walkers-wake/engine";
import { BOSS, MEMORY, OMEN, THE_WAKE } from "../model/limits.ts";
import type { Atlas } from "./atlas.ts";

export const JOURNEY_TAGS: readonly string[] = [BOSS, OMEN, MEMORY];

/** Every card of an Atlas under its own id, as a world. It is for wording and drawing them, and cannot be played. */
export const catalogueOf = rememberedFor(
  ({ templates, marks, rules, wares, omens }: Atlas): World =>
    deepFreeze({
      ...{ id: THE_WAKE, threat: rules.wake.threat, startHeat: 0, startLight: 0, tags: JOURNEY_TAGS },
      ...{ templates, marks, omens, starterDeck: [], acts: [] },
      boonPools: { bag: Object.keys(wares).filter((id) => templates[id]?.kind === "player") },
    }),
);
