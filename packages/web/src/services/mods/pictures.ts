import { own } from "@walkers-wake/progression";
import type { VisualTheme, WorldEntry } from "@walkers-wake/worlds";
import { standIn } from "./stand-ins.ts";
import type { Mod } from "./stored.ts";

export interface Shelf {
  mod: Pick<Mod, "files" | "read">;
  /** By path. A mod's text is only ever looked up here, and never used as an address. */
  readonly reading: Map<string, Promise<string | undefined>>;
  readonly urls: Map<string, string | undefined>;
}

/** By theme, since an old version that borrows an installed mod's look has that very theme. */
const SHELVES = new WeakMap<VisualTheme, Shelf>();

/** The pictures of add-on packs, by the keys that their cards have in any world. */
export const LENT = new Map<string, { readonly shelf: Shelf; readonly path: string }>();

let announce = (): void => {};

/** `modPicture` has another answer each time that this is called. */
export function onPictureRead(listener: () => void): void {
  announce = listener;
}

/** Makes a mod's pictures available. Each is read when it is first wanted. */
export function showPictures(mod: Mod): void {
  const { theme } = mod.entry;
  SHELVES.set(theme, Object.assign(SHELVES.get(theme) ?? { reading: new Map(), urls: new Map() }, { mod }));
}

export function hidePictures({ entry }: Mod): void {
  for (const url of SHELVES.get(entry.theme)?.urls.values() ?? []) if (url) URL.revokeObjectURL(url);
  SHELVES.delete(entry.theme);
}

function locate(entry: WorldEntry, key: string): { shelf: Shelf; path: string; type: string } | undefined {
  const { shelf, path } = LENT.get(key) ?? { shelf: SHELVES.get(entry.theme), path: own(entry.assets, key) ?? "" };
  const type = shelf && own(shelf.mod.files, path)?.type;
  return shelf && type?.startsWith("image/") ? { shelf, path, type } : undefined;
}

/** Its own picture or, for a part of its theme that has none, one drawn in its colours. */
export async function loadModPicture(entry: WorldEntry, key: string): Promise<string | undefined> {
  const found = locate(entry, key);
  if (!found) return standIn(entry.theme, key);
  const { shelf, path, type } = found;
  const reading =
    shelf.reading.get(path) ??
    shelf.mod.read(path).then(
      (bytes) => URL.createObjectURL(new Blob([bytes], { type })),
      // The next table tries again.
      () => void shelf.reading.delete(path),
    );
  shelf.reading.set(path, reading);
  const url = await reading;
  shelf.urls.set(path, url);
  return url ?? standIn(entry.theme, key);
}

/** The same, for a screen that cannot wait. It is undefined while the picture is being read. */
export function modPicture(entry: WorldEntry, key: string): string | undefined {
  const found = locate(entry, key);
  if (!found || found.shelf.urls.has(found.path)) return found?.shelf.urls.get(found.path) ?? standIn(entry.theme, key);
  loadModPicture(entry, key).then(() => announce());
  return undefined;
}
