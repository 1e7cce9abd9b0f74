import { SHARED_ASSETS, type WorldEntry } from "@walkers-wake/worlds";
import { modPicture } from "./mods/pictures.ts";

const URLS = new Map(Object.entries(PICTURE_URLS).map(([path, url]) => [path, new URL(url, document.baseURI).href]));

export function sharedPicture(key: string | undefined): string | undefined {
  return URLS.get(SHARED_ASSETS[key ?? ""] ?? "");
}

export function worldPicture(entry: WorldEntry, key: string): string | undefined {
  return entry.isMod ? modPicture(entry, key) : URLS.get(entry.assets[key] ?? "");
}

/** The backdrop, small enough for a menu. */
export function worldPoster(entry: WorldEntry): string | undefined {
  const { assets, theme } = entry;
  return URLS.get(`poster of ${assets[theme.backdropKey]}`) ?? worldPicture(entry, theme.backdropKey);
}

/** The pictures that a world's table needs, by asset key. A stored world may name some that the game no longer has. */
export function tablePictures({ assets }: WorldEntry): Record<string, string> {
  const found = Object.entries({ ...assets, ...SHARED_ASSETS }).flatMap(([key, path]) =>
    URLS.has(path) ? [[key, URLS.get(path)]] : [],
  );
  return Object.fromEntries(found);
}
