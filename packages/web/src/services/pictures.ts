import type { Phase } from "@walkers-wake/renderer-pixi";
import { SHARED_ASSETS, type WorldEntry } from "@walkers-wake/worlds";
import { LENT, modPicture } from "./mods/pictures.ts";

/** A world as a table shows it. Only a Journey's has more than the world itself. */
export interface TableEntry extends WorldEntry {
  /** The owner of each picture that its cards take from elsewhere, by asset key. */
  readonly borrowed?: ReadonlyMap<string, WorldEntry>;
  readonly phases?: readonly Phase[];
}

const URLS = new Map<string, string>();

/** Takes addresses in the site, by their paths in `assets`. */
export function addPictures(urls: Readonly<Record<string, string>>): void {
  for (const [path, url] of Object.entries(urls)) URLS.set(path, new URL(url, document.baseURI).href);
}

addPictures(PICTURE_URLS);

export function titlePicture(): string | undefined {
  return URLS.get("shared/title.webp");
}

export function sharedPicture(key: string | undefined): string | undefined {
  return URLS.get(SHARED_ASSETS[key ?? ""] ?? "");
}

export function worldPicture(entry: WorldEntry, key: string): string | undefined {
  return entry.isMod || LENT.has(key) ? modPicture(entry, key) : URLS.get(entry.assets[key] ?? "");
}

/** The backdrop, small enough for a menu. */
export function worldPoster(entry: WorldEntry): string | undefined {
  const { assets, theme } = entry;
  return URLS.get(`poster of ${assets[theme.backdropKey]}`) ?? worldPicture(entry, theme.backdropKey);
}

/** The pictures that a world's table needs, by asset key. A stored world may name some that the game no longer has. */
export function tablePictures({ assets, borrowed }: TableEntry): Record<string, string> {
  const lent = Object.fromEntries([...(borrowed ?? [])].map(([key, owner]) => [key, owner.assets[key] ?? ""]));
  const found = Object.entries({ ...lent, ...assets, ...SHARED_ASSETS }).flatMap(([key, path]) =>
    URLS.has(path) ? [[key, URLS.get(path)]] : [],
  );
  return Object.fromEntries(found);
}
