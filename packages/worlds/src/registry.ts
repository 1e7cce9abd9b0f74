import { deepFreeze, MECHANICS, type World } from "@walkers-wake/engine";
import { COMMON_FEATS, type Feat } from "@walkers-wake/progression";
import { SHIPPED_PACKAGES } from "#shipped-packages";
import { SHIPPED_BUNDLES } from "./bundles/index.ts";
import { foldName } from "./json/respell.ts";
import type { AssetBindings, ShippedPackages, WorldDataBundle, WorldEntry } from "./schema/bundle.ts";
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

function toRegistry(entries: readonly WorldEntry[]): WorldRegistry {
  return new Map(entries.toSorted((a, b) => a.meta.difficulty - b.meta.difficulty).map((entry) => [entry.id, entry]));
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
  return toRegistry(entries);
}

/** A package that is half written must not stop the tools that its author needs, so it is left out and not thrown at. */
export function admitPackages(
  base: WorldRegistry,
  packages: ShippedPackages,
): { registry: WorldRegistry; problems: string[] } {
  const entries = [...base.values()];
  const problems = [...packages.problems];
  for (const entry of packages.entries) {
    const clashes = findClashes([...entries, entry]);
    if (clashes.length === 0) entries.push(deepFreeze(entry));
    problems.push(...clashes.map((clash) => `${entry.id}: error: ${clash}`));
  }
  return { registry: toRegistry(entries), problems };
}

const admitted = admitPackages(buildRegistry(SHIPPED_BUNDLES), SHIPPED_PACKAGES);

export const worldDataRegistry: WorldRegistry = admitted.registry;

/** Why a package under `worlds/` was left out of the registry. The site does not build while there is any. */
export const SHIPPED_PROBLEMS: readonly string[] = admitted.problems;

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
