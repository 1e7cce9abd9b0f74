import { existsSync } from "node:fs";
import { join } from "node:path";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { addPinned, RELEASED_WORLDS, readPinned, releaseWorlds } from "@walkers-wake/worlds/disk";
import { editionOf, releasedAtlasFile } from "../../packages/web/src/services/journey/edition.ts";
import { recordFixtures } from "./fixtures.ts";

export const FIXTURES = join(import.meta.dir, "../../packages/web/test/released");

/** Adds today's Atlas, unless it has been released as it is. Gives the file, if it added one. */
function releaseAtlas(folder: string): string[] {
  const { hash, record } = editionOf(worldDataRegistry);
  const name = releasedAtlasFile(hash);
  if (existsSync(join(folder, name))) return [];
  addPinned(folder, name, JSON.stringify(record));
  return [name];
}

/** Adds today's worlds and Atlas as released versions, and a folder of fixtures called `name`. Gives the files that it added. */
export async function release(name: string, fixtures = FIXTURES, worlds = RELEASED_WORLDS): Promise<string[]> {
  if (!/^\w[\w.-]*$/.test(name)) throw new Error("A release's name is letters, digits, dots and dashes.");
  if (existsSync(join(fixtures, name))) throw new Error(`${name} has been released. Nothing was changed.`);
  for (const folder of [fixtures, worlds]) readPinned(folder);
  const files = await recordFixtures();
  const versions = [...releaseWorlds([...worldDataRegistry.values()], worlds), ...releaseAtlas(worlds)];
  for (const [path, content] of files) addPinned(fixtures, `${name}/${path}`, content);
  return [
    ...versions.map((file) => join(worlds, file)),
    ...[...files.keys()].map((path) => join(fixtures, name, path)),
  ];
}
