import { deepFreeze, type World } from "@walkers-wake/engine";
import { COMMON_FEATS, type Feat } from "@walkers-wake/progression";
import { SHIPPED_WORLDS } from "#shipped-worlds";
import { foldName } from "./json/respell.ts";
import type { AssetBindings, WorldEntry, WorldRegistry } from "./schema/bundle.ts";
import type { VisualTheme } from "./schema/theme.ts";
import { SHARED_ASSETS } from "./shared/index.ts";

const entries = deepFreeze(SHIPPED_WORLDS.entries);

export const worldDataRegistry: WorldRegistry = new Map(entries.map((entry) => [entry.id, entry]));

/** Why a world was left out of the registry. The site does not build while there is any. */
export const SHIPPED_PROBLEMS: readonly string[] = SHIPPED_WORLDS.problems;

/** Looks up an id as a person typed it. */
export function findWorld(id: string, registry: WorldRegistry = worldDataRegistry): WorldEntry | undefined {
  return registry.get(foldName(id));
}

function requireWorld(id: string): WorldEntry {
  const entry = findWorld(id);
  if (!entry) throw new Error(`There is no world "${id}"`);
  return entry;
}

export function buildWorld(id: string): World {
  return requireWorld(id).world;
}

export function selectTheme(id: string): VisualTheme {
  return requireWorld(id).theme;
}

export const assetBindings: AssetBindings = Object.freeze(
  Object.fromEntries([SHARED_ASSETS, ...entries.map(({ assets }) => assets)].flatMap(Object.entries)),
);

export const worldThreatTemplateByWorldId: Readonly<Record<string, string>> = Object.freeze(
  Object.fromEntries(entries.map(({ id, world }) => [id, world.threat])),
);

export const FEAT_CATALOG: readonly Feat[] = Object.freeze([...entries.flatMap(({ feats }) => feats), ...COMMON_FEATS]);
