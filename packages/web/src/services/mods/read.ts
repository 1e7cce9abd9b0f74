import type { Checked } from "@walkers-wake/engine";
import { describePicture, type FileProblem, roleOf, type WorldPackage } from "@walkers-wake/worlds/package";
import { FORMAT_VERSION } from "../saves/formats.ts";
import { asMod } from "./entry.ts";
import type { Mod } from "./mods.ts";

/** A blob's type comes from its own header, so that the browser never takes it for a page. */
export function toMod({ entry, version, files }: WorldPackage): Mod {
  const blobs = [...files]
    .filter(([path]) => roleOf(path) !== "scenario")
    .map(([path, bytes]) => [
      path,
      new Blob([bytes], { type: describePicture(bytes)?.mediaType ?? "application/json" }),
    ]);
  return { formatVersion: FORMAT_VERSION, entry: asMod(entry), version, files: Object.fromEntries(blobs) };
}

export async function readMod(packed: Blob): Promise<Checked<Mod, FileProblem>> {
  const { value, problems } = await (await import("@walkers-wake/worlds/packed")).readPacked(packed);
  return { value: value && toMod(value), problems };
}
