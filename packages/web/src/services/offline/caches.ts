/** Each world that has been opened has a cache of its own. Sites that share an origin are told apart by their scope. */
export function worldCacheName(scope: string, worldId: string): string {
  return `${scope} world ${worldId}`;
}

/** Fetches those of `urls`, which are absolute, that the cache lacks. */
export async function fillCache(name: string, urls: readonly string[]): Promise<void> {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  await cache.addAll(urls.filter((url) => !held.has(url)));
}
