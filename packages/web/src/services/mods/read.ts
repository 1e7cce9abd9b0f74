import type { Checked } from "@walkers-wake/engine";
import type { WorldRegistry } from "@walkers-wake/worlds";
import {
  describePicture,
  type FileProblem,
  isPack,
  type PackageFiles,
  readPackage,
  roleOf,
  type WorldPackage,
} from "@walkers-wake/worlds/package";
import { type PackPackage, readPack } from "@walkers-wake/worlds/packs";
import { Refused } from "../saves/refused.ts";
import { asMod } from "./entry.ts";
import type { NewMod } from "./stored.ts";

/** What is kept of a package's files. */
export function keptFiles(files: PackageFiles): Omit<NewMod, "entry" | "version"> {
  const contents = new Map([...files].filter(([path]) => roleOf(path) !== "scenario"));
  const listing = [...contents].map(([path, bytes]) => [
    path,
    { size: bytes.length, type: describePicture(bytes)?.mediaType ?? "application/json" },
  ]);
  return {
    files: Object.fromEntries(listing),
    contents,
    read: async (path) => contents.get(path) ?? Promise.reject(new Error(`There is no ${path}`)),
  };
}

export function toMod({ entry, version, files }: WorldPackage): NewMod {
  return { entry: asMod(entry), version, ...keptFiles(files) };
}

/** All that is asked of a world or a pack that a player is given, in a file or a link. */
export function readModFiles(
  { files, unread }: { files: PackageFiles; unread: readonly string[] },
  worlds?: WorldRegistry,
): Checked<WorldPackage | PackPackage, FileProblem> {
  return isPack(files) ? readPack(files, worlds) : readPackage(files, { isInstalling: true, unread });
}

/** A `.wakeworld` holds a world or an add-on pack. A pack is checked against its world, if that is among `worlds`. */
export async function readMod(
  packed: Blob,
  worlds?: WorldRegistry,
): Promise<Checked<NewMod | PackPackage, FileProblem>> {
  const { readPackedBy } = await import("@walkers-wake/worlds/packed").catch(() =>
    Promise.reject(new Refused("Part of the game could not be loaded. Go online, reload the page, and try again.")),
  );
  const { value, problems } = await readPackedBy(packed, (gathered) => readModFiles(gathered, worlds));
  return { value: value && ("entry" in value ? toMod(value) : value), problems };
}
