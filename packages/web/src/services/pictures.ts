import type { Phase } from "@walkers-wake/renderer-pixi";
import { gamePicturePath, SHARED_ASSETS, type WorldEntry } from "@walkers-wake/worlds";
import { LENT, modPicture } from "./mods/pictures.ts";

/** A world as a table shows it. Only a Journey's has more than the world itself. */
export interface TableEntry extends WorldEntry {
  /** The owner of each picture that its cards take from elsewhere, by asset key. */
  readonly borrowed?: ReadonlyMap<string, WorldEntry>;
  /** The world as it is written, without all that a Journey can carry into it. */
  readonly home?: WorldEntry["world"];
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

export function gamePicture(key: string): string | undefined {
  return URLS.get(gamePicturePath(key) ?? "");
}

/** The game's pictures that a world names in place of its own: their paths, by key. */
function namedOfGame({ world, theme, assets, borrowed }: TableEntry): [key: string, path: string][] {
  const insets = Object.values(world.templates).flatMap(({ insetKey }) => insetKey ?? []);
  return [theme.backdropKey, theme.overlayKey, theme.cardfrontKey, ...insets].flatMap((key) => {
    const path = !Object.hasOwn(assets, key) && !borrowed?.has(key) && gamePicturePath(key);
    return path ? [[key, path]] : [];
  });
}

/** The addresses of the Journey's pictures are no part of the first load, and a mod may name one. */
export function lacksAddresses(entry: TableEntry): boolean {
  return namedOfGame(entry).some(([, path]) => !URLS.has(path));
}

export function worldPicture(entry: WorldEntry, key: string): string | undefined {
  const games = !Object.hasOwn(entry.assets, key) && gamePicture(key);
  if (games) return games;
  return entry.isMod || LENT.has(key) ? modPicture(entry, key) : URLS.get(entry.assets[key] ?? "");
}

/** The backdrop, small enough for a menu. */
export function worldPoster(entry: WorldEntry): string | undefined {
  const { assets, theme } = entry;
  const path = assets[theme.backdropKey] ?? gamePicturePath(theme.backdropKey);
  return URLS.get(`poster of ${path}`) ?? worldPicture(entry, theme.backdropKey);
}

/** The pictures that a world's table needs, by asset key. A stored world may name some that the game no longer has. */
export function tablePictures(entry: TableEntry): Record<string, string> {
  const { assets, borrowed } = entry;
  const lent = Object.fromEntries([...(borrowed ?? [])].map(([key, owner]) => [key, owner.assets[key] ?? ""]));
  const found = Object.entries({
    ...Object.fromEntries(namedOfGame(entry)),
    ...lent,
    ...assets,
    ...SHARED_ASSETS,
  }).flatMap(([key, path]) => (URLS.has(path) ? [[key, URLS.get(path)]] : []));
  return Object.fromEntries(found);
}
