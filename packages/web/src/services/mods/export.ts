import type { Mods } from "./mods.ts";
import type { Mod } from "./stored.ts";

/** Each package's files in base64, less any that cannot be read: worlds by id, and add-on packs in their order. */
export async function exportMods({
  installed,
  unusable,
  isListed,
  packs,
}: Mods): Promise<{ mods: unknown; packs: unknown[]; isWhole: boolean }> {
  let isWhole = isListed && unusable.size === 0 && !packs?.unusable.length;
  async function encode(mod: Pick<Mod, "files" | "read">): Promise<Record<string, string>> {
    const files = Object.keys(mod.files).map(async (path) => {
      const bytes = await mod.read(path).catch(() => null);
      isWhole &&= bytes !== null;
      return bytes ? [[path, bytes.toBase64()]] : [];
    });
    return Object.fromEntries((await Promise.all(files)).flat());
  }
  const mods = Object.fromEntries(await Promise.all(installed.map(async (mod) => [mod.entry.id, await encode(mod)])));
  const added = (packs?.installed ?? []).map(async (each) => ({ isOn: each.isOn, files: await encode(each) }));
  return { mods, packs: await Promise.all(added), isWhole };
}
