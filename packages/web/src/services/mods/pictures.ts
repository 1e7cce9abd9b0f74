import type { WorldEntry } from "@walkers-wake/worlds";
import { standIn } from "./stand-ins.ts";

/** By world id, and then by path. A mod's text is only ever looked up here, and never used as an address. */
const URLS = new Map<string, Map<string, string>>();

export function showPictures(id: string, files: Readonly<Record<string, Blob>>): void {
  for (const url of URLS.get(id)?.values() ?? []) URL.revokeObjectURL(url);
  const pictures = Object.entries(files).filter(([, { type }]) => type.startsWith("image/"));
  URLS.set(id, new Map(pictures.map(([path, blob]) => [path, URL.createObjectURL(blob)])));
}

/** Its own picture or, for a part of its theme that has none, one drawn in its colours. */
export function modPicture(entry: WorldEntry, key: string): string | undefined {
  return URLS.get(entry.id)?.get(entry.assets[key] ?? "") ?? standIn(entry.theme, key);
}
