import type { Checked } from "@walkers-wake/engine";
import { describePicture, type FileProblem, roleOf, type WorldPackage } from "@walkers-wake/worlds/package";
import { Refused } from "../saves/refused.ts";
import { asMod } from "./entry.ts";
import type { NewMod } from "./stored.ts";

export function toMod({ entry, version, files }: WorldPackage): NewMod {
  const contents = new Map([...files].filter(([path]) => roleOf(path) !== "scenario"));
  const listing = [...contents].map(([path, bytes]) => [
    path,
    { size: bytes.length, type: describePicture(bytes)?.mediaType ?? "application/json" },
  ]);
  return {
    entry: asMod(entry),
    version,
    files: Object.fromEntries(listing),
    contents,
    read: async (path) => contents.get(path) ?? Promise.reject(new Error(`There is no ${path}`)),
  };
}

export async function readMod(packed: Blob): Promise<Checked<NewMod, FileProblem>> {
  const { readPacked } = await import("@walkers-wake/worlds/packed").catch(() =>
    Promise.reject(new Refused("Part of the game could not be loaded. Go online, reload the page, and try again.")),
  );
  const { value, problems } = await readPacked(packed, { isInstalling: true });
  return { value: value && toMod(value), problems };
}
