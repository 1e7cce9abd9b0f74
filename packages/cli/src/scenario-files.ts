import { type Checked, errorAt, under, type World } from "@walkers-wake/engine";
import {
  compileScenario,
  foldName,
  type JsonDocument,
  type PlacedProblem,
  type Scenario,
  worldNamedBy,
} from "@walkers-wake/worlds";
import { roleOf, type WorldPackage } from "@walkers-wake/worlds/package";
import { errorsOf, openWorld, whyNoWorld } from "./find-world.ts";

/** Gives the world that a scenario names, or why there is none. */
export type WorldLoader = (name: string) => Promise<World | string>;

/** The package that holds a scenario goes by its id. Any other name is a WORLD, with paths starting `from` those folders. */
export function worldLoader(home: WorldPackage | null, from: readonly string[]): WorldLoader {
  const known = new Map<string, World | string>();
  const load = async (name: string): Promise<World | string> => {
    if (home?.entry.id === foldName(name)) return home.entry.world;
    const opened = await openWorld(name, { from });
    if (typeof opened === "string") return opened;
    return opened.value?.entry.world ?? `That world is not valid: ${errorsOf(opened)[0] ?? whyNoWorld(opened)}`;
  };
  return async (name) => {
    const world = known.get(name) ?? (await load(name));
    known.set(name, world);
    return world;
  };
}

export function scenarioFilesOf({ files }: WorldPackage): [string, Uint8Array][] {
  return [...files].filter(([path]) => roleOf(path) === "scenario");
}

/** A file's valid scenarios, and the problems of the rest. */
export async function compileFile(
  document: JsonDocument,
  loadWorld: WorldLoader,
): Promise<{ scenarios: Scenario[]; problems: PlacedProblem[] }> {
  const { data } = document;
  const sources: unknown[] = Array.isArray(data) ? data : [data];
  const results: Checked<Scenario>[] = [];
  for (const source of sources) {
    const name = worldNamedBy(source);
    const world = name === undefined ? "" : await loadWorld(name);
    results.push(compileScenario(source, () => world));
  }
  const problems = results.flatMap((result, index) => under(Array.isArray(data) ? [index] : [], result.problems));
  return {
    scenarios: results.flatMap(({ value }) => value ?? []),
    problems: document.place(sources.length > 0 ? problems : [errorAt([], "The file holds no scenario")]),
  };
}
