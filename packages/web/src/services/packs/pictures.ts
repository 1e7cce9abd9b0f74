import { LENT, type Shelf } from "../mods/pictures.ts";
import type { InstalledPack } from "./stored.ts";

/** Makes a pack's pictures available to every table, over any that it had. Returns what ends that. */
export function lendPictures(mod: Omit<InstalledPack, "isOn">): () => void {
  const shelf: Shelf = { mod, reading: new Map(), urls: new Map() };
  const covered = Object.entries(mod.pack.assets).map(([key, path]) => {
    const old = LENT.get(key);
    LENT.set(key, { shelf, path });
    return [key, old] as const;
  });
  return () => {
    for (const url of shelf.urls.values()) if (url) URL.revokeObjectURL(url);
    for (const [key, old] of covered)
      if (old) LENT.set(key, old);
      else LENT.delete(key);
  };
}
