import { SHARED_ASSETS, type WorldEntry } from "@walkers-wake/worlds";

function urlOf(path: string | undefined): string {
  return new URL(PICTURE_URLS[path ?? ""] ?? "", document.baseURI).href;
}

export function sharedPicture(key: string): string {
  return urlOf(SHARED_ASSETS[key]);
}

export function worldPicture({ assets }: WorldEntry, key: string): string {
  return urlOf(assets[key]);
}

/** Every picture that a world's table needs, by asset key. */
export function tablePictures({ assets }: WorldEntry): Record<string, string> {
  return Object.fromEntries(Object.entries({ ...assets, ...SHARED_ASSETS }).map(([key, path]) => [key, urlOf(path)]));
}
