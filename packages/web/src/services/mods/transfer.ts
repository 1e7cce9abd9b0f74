import * as z from "zod";
import { Refused } from "../saves/refused.ts";
import type { Mod } from "./mods.ts";

/** By id, each package's files in base64. An import validates them as it would a dropped file. */
export const exportedModsSchema = z.record(z.string(), z.record(z.string(), z.string()));

type ExportedMods = z.output<typeof exportedModsSchema>;

export async function exportMods(mods: readonly Mod[]): Promise<ExportedMods> {
  const encode = async ([path, blob]: [string, Blob]): Promise<[string, string]> => [
    path,
    new Uint8Array(await blob.arrayBuffer()).toBase64(),
  ];
  const exported = mods.map(async ({ entry, files }) => [
    entry.id,
    Object.fromEntries(await Promise.all(Object.entries(files).map(encode))),
  ]);
  return Object.fromEntries(await Promise.all(exported));
}

/** Throws a `Refused` that says why, unless every one is valid. */
export async function importMods(exported: ExportedMods): Promise<Mod[]> {
  if (Object.keys(exported).length === 0) return [];
  const [{ formatFileProblem, readPackage, selectFiles }, { toMod }] = await Promise.all([
    import("@walkers-wake/worlds/package"),
    import("./read.ts"),
  ]);
  return Object.entries(exported).map(([id, texts]) => {
    const damaged = (why: string): Refused =>
      new Refused(`This save file is damaged. Its mod “${id}” is not valid: ${why}.`);
    const listing = Object.entries(texts).map(([path, text]) => {
      try {
        const bytes = Uint8Array.fromBase64(text);
        return { path, bytes, size: bytes.length };
      } catch {
        throw damaged(`${path} has been altered`);
      }
    });
    const chosen = selectFiles(listing);
    const { value, problems } = chosen.value
      ? readPackage(new Map(chosen.value.map(({ path, bytes }) => [path, bytes])))
      : { ...chosen, value: null };
    const error = problems.find(({ severity }) => severity === "error");
    if (value?.entry.id !== id) throw damaged(error ? formatFileProblem(id, error) : "it has another id");
    return toMod(value);
  });
}
