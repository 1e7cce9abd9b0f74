import type { Mods } from "./mods.ts";
import type { Mod } from "./stored.ts";

/** By id, each package's files in base64, less any that cannot be read. */
export async function exportMods({
  installed,
  unusable,
  isListed,
}: Mods): Promise<{ mods: unknown; isWhole: boolean }> {
  let isWhole = isListed && unusable.size === 0;
  async function encode(mod: Mod, path: string): Promise<[string, string][]> {
    const bytes = await mod.read(path).catch(() => null);
    isWhole &&= bytes !== null;
    return bytes ? [[path, bytes.toBase64()]] : [];
  }
  const exported = installed.map(async (mod) => {
    const files = await Promise.all(Object.keys(mod.files).map((path) => encode(mod, path)));
    return [mod.entry.id, Object.fromEntries(files.flat())];
  });
  const mods = Object.fromEntries(await Promise.all(exported));
  return { mods, isWhole };
}
