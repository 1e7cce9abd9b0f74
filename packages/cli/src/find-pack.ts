import { dirname, join, resolve } from "node:path";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { PACKED_EXTENSION, type PackageFiles, readPackage, type WorldPackage } from "@walkers-wake/worlds/package";
import { extendedId, readPack, stackWorld, THE_JOURNEY } from "@walkers-wake/worlds/packs";
import type { Opened } from "./find-world.ts";
import { filesAt, kindOfPath } from "./paths.ts";

/** A world that is not shipped is looked for beside the pack, as a folder or a packed file that is named for its id. */
async function findBeside(root: string, id: string): Promise<WorldPackage | undefined> {
  const path = [id, id + PACKED_EXTENSION].map((name) => join(dirname(resolve(root)), name)).find(kindOfPath);
  const files = path && (await filesAt(path));
  const found = files ? readPackage(files).value : null;
  return found?.entry.id === id ? found : undefined;
}

export async function openPack(root: string, files: PackageFiles): Promise<Opened> {
  const id = extendedId(files);
  const beside = id && id !== THE_JOURNEY && !worldDataRegistry.has(id) ? await findBeside(root, id) : undefined;
  const worlds = beside ? new Map([[id, beside.entry]]) : worldDataRegistry;
  const { value: added, problems } = readPack(files, worlds, kindOfPath(root) === "folder");
  if (!added) return { root, value: null, problems };
  const entry = worlds.get(id);
  const value = entry
    ? { entry: stackWorld(entry, [added.pack]).value, version: added.pack.version, files: added.files }
    : null;
  return { root, value, problems, added, base: beside?.files };
}
