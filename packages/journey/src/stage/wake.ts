import { deepFreeze, type Effect, EXIT_CARDS, type HazardTemplate, MAX_AMOUNT, type World } from "@walkers-wake/engine";
import { type Atlas, guestOf } from "../atlas/atlas.ts";
import { catalogueOf } from "../atlas/catalogue.ts";
import { freeName, partsFor } from "../atlas/names.ts";
import { BOSS, WAKE_STAGE, WORLD_COUNT } from "../model/limits.ts";
import type { Facts } from "../model/state.ts";
import type { Stage } from "./crossing.ts";
import { termsOf } from "./terms.ts";

/** The Walker in each phase, as the Mask of each of these worlds makes it. Clearing one brings the next. */
export function phasesOf(atlas: Atlas, depth: number, worldIds: readonly string[]): [id: string, HazardTemplate][] {
  const costs = termsOf(atlas, depth, WAKE_STAGE).phases;
  const masks = worldIds.map((id) => guestOf(atlas, id).mask);
  const ids: string[] = [];
  // Two worlds may wear the common Mask.
  for (const mask of masks)
    ids.push(freeName(mask, "Again", (name) => ids.includes(name) || (name !== mask && name in atlas.templates)));
  return masks.map((id, phase) => {
    const mask = atlas.templates[id] as HazardTemplate;
    const next = ids[phase + 1];
    const then: Effect = next ? { kind: "Create", template: next } : { kind: "SurviveWorld" };
    const template: HazardTemplate = {
      ...mask,
      ...{ cost: Math.min(MAX_AMOUNT, costs[phase] ?? 1), keywords: [BOSS], intents: atlas.rules.wake.intents },
      ...{ discardable: false, canExile: false, keepsProgress: true },
      onCleared: next && mask.onCleared.kind !== "None" ? { kind: "Sequence", steps: [mask.onCleared, then] } : then,
    };
    return [ids[phase] as string, template];
  });
}

/** The last world. Nothing can be found there, so it holds only what was carried in, and what that leads to. */
export function wakeOf(atlas: Atlas, { setup, route, pack, keepsakes }: Facts): Stage {
  const { threat, rules } = atlas.rules.wake;
  const crossed = route.slice(0, WORLD_COUNT).map(({ world }) => world);
  const phases = phasesOf(atlas, setup.depth, crossed);
  const ids = phases.map(([id]) => id);
  const all = { marks: atlas.marks, templates: { ...atlas.templates, ...Object.fromEntries(phases) } };
  const carried = [...pack, ...keepsakes, ...(route[WORLD_COUNT]?.omens ?? [])];
  const world: World = deepFreeze({
    ...catalogueOf(atlas),
    ...partsFor(all, [...carried, ...ids, threat, ...EXIT_CARDS], [rules]),
    rules,
    boonPools: {},
    starterDeck: pack,
    acts: [{ name: "The Wake", cards: ids.slice(0, 1) }],
    hasNoDoor: true,
    ...(atlas.packs && { packs: atlas.packs }),
  });
  return { world, localId: (id) => id, atlasId: (id) => id, drafts: new Map() };
}
