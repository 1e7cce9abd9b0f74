import { MECHANICS, type World } from "@walkers-wake/engine";
import { COMMON_FEATS, type Feat } from "@walkers-wake/progression";
import { SHIPPED_BUNDLES } from "./bundles/index.ts";
import { foldName } from "./json/respell.ts";
import type { AssetBindings, WorldDataBundle, WorldEntry } from "./schema/bundle.ts";
import type { VisualTheme } from "./schema/theme.ts";
import { SHARED_ASSETS } from "./shared/index.ts";
import { compileBundle } from "./validate/bundle.ts";
import { formatProblem } from "./validate/format.ts";

/** Worlds by id, gentlest first. */
export type WorldRegistry = ReadonlyMap<string, WorldEntry>;

function findClashes(entries: readonly WorldEntry[]): string[] {
  const claims = [
    ...Map.groupBy(entries, (entry) => `the id "${entry.id}"`),
    ...[...new Set(entries.flatMap(({ feats }) => feats.map(({ id }) => id)))].map(
      (featId) =>
        [`the feat "${featId}"`, entries.filter(({ feats }) => feats.some(({ id }) => id === featId))] as const,
    ),
    ...MECHANICS.map(
      (mechanic) => [`the ${mechanic} mechanic`, entries.filter(({ owns }) => owns.includes(mechanic))] as const,
    ),
  ];
  return claims
    .filter(([, claimants]) => claimants.length > 1)
    .map(
      ([what, claimants]) =>
        `Only one world may own ${what}, but these do: ${claimants.map(({ id }) => id).join(", ")}`,
    );
}

/** Throws, with every problem, unless all the bundles are valid together. */
export function buildRegistry(bundles: readonly WorldDataBundle[]): WorldRegistry {
  const results = bundles.map((bundle) => ({ id: bundle.id, ...compileBundle(bundle) }));
  const entries = results.flatMap(({ value }) => value ?? []);
  const failures = [
    ...results.flatMap(({ id, value, problems }) =>
      value ? [] : problems.map((problem) => `${id} ${problem.part}: ${formatProblem(problem)}`),
    ),
    ...findClashes(entries),
  ];
  if (failures.length > 0) throw new Error(failures.join("\n"));
  return new Map(entries.toSorted((a, b) => a.meta.difficulty - b.meta.difficulty).map((entry) => [entry.id, entry]));
}

export const worldDataRegistry: WorldRegistry = buildRegistry(SHIPPED_BUNDLES);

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

const entries = [...worldDataRegistry.values()];

export const assetBindings: AssetBindings = Object.freeze(
  Object.fromEntries([SHARED_ASSETS, ...entries.map(({ assets }) => assets)].flatMap(Object.entries)),
);

export const worldThreatTemplateByWorldId: Readonly<Record<string, string>> = Object.freeze(
  Object.fromEntries(entries.map(({ id, world }) => [id, world.threat])),
);

export const FEAT_CATALOG: readonly Feat[] = Object.freeze([...entries.flatMap(({ feats }) => feats), ...COMMON_FEATS]);
