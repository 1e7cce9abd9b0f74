/** Each world that has been opened has a cache of its own. Sites that share an origin are told apart by their scope. */
export function worldCacheName(scope: string, worldId: string): string {
  return `${scope} world ${worldId}`;
}

/** Fetches those of `urls`, which are absolute, that the cache lacks. One that the host does not have is left out. */
export async function fillCache(name: string, urls: readonly string[]): Promise<void> {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const fill = async (url: string): Promise<void> => {
    const response = await fetch(url);
    if (response.ok) await cache.put(url, response);
    else if (response.status !== 404) throw new Error(`${url} gave ${response.status}`);
  };
  await Promise.all(urls.filter((url) => !held.has(url)).map(fill));
}
