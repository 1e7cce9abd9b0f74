import type { WorldEntry } from "@walkers-wake/worlds";
import { sharedPicture, tablePictures } from "../pictures.ts";
import { fillCache, worldCacheName } from "./caches.ts";
import { holdScripts } from "./deploys.ts";

/**
 * Makes the game, and this world, playable offline. It is called only once a table has all its art, so that caching never
 * competes with a first hand. Where a browser will not have it, the game is simply online only.
 */
export async function keepOffline(entry: WorldEntry): Promise<void> {
  if (IS_DEV) return;
  if (!navigator.serviceWorker?.controller) holdScripts().catch(() => {});
  try {
    await navigator.serviceWorker.register("sw.js");
    const { scope } = await navigator.serviceWorker.ready;
    const urls = Object.entries(tablePictures(entry)).flatMap(([key, url]) => (sharedPicture(key) ? [] : url));
    await fillCache(
      worldCacheName(scope, entry.id),
      urls.filter((url) => url.startsWith(scope)),
    );
  } catch {
    // It is tried again with the next table.
  }
}
