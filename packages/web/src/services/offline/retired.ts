// A tab goes on running the build that it was opened with. That build's files are kept in a cache that is named after
// the tabs that were open when it was replaced, until the last of them has gone.
import { scope, worker } from "./scope.ts";

const PREFIX = `${scope} retired for `;

async function openTabs(): Promise<string[]> {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
}

/** Moves out of a cache whatever is not `current`. Addresses are absolute. */
export async function retire(name: string, current: readonly string[]): Promise<void> {
  const cache = await caches.open(name);
  const outdated = (await cache.keys()).filter(({ url }) => !current.includes(url));
  // A still newer build is putting its own files there, and will do this in its turn.
  if (outdated.length === 0 || worker.registration.installing || worker.registration.waiting) return;
  const retired = await caches.open(PREFIX + (await openTabs()).join(" "));
  for (const request of outdated) {
    const response = await cache.match(request);
    if (response) await retired.put(request, response);
    await cache.delete(request);
  }
}

export async function dropUnusedBuilds(): Promise<void> {
  const tabs = await openTabs();
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !tabs.some((id) => name.includes(id))) await caches.delete(name);
}
