import { PrecacheFallbackPlugin, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { fillCache, worldCacheName } from "./caches.ts";

/** The site build fills these in: all that any table needs, and each world's own pictures. */
declare const SHELL: { url: string; revision: string | null }[];
declare const WORLD_ART: Readonly<Record<string, readonly string[]>>;

/** The DOM's types and a worker's cannot be loaded together, so the little that is used is written out. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};

const { scope } = self.registration;

/** The cache of each world that has been opened, with the pictures that this build has for it. */
async function openedWorlds(): Promise<[name: string, urls: string[]][]> {
  const art = new Map(Object.entries(WORLD_ART).map(([id, urls]) => [worldCacheName(scope, id), urls]));
  const names = (await caches.keys()).filter((name) => name.startsWith(worldCacheName(scope, "")));
  return names.map((name) => [name, art.get(name)?.map((url) => scope + url) ?? []]);
}

async function fetchNewArt(): Promise<void> {
  for (const [name, urls] of await openedWorlds()) await fillCache(name, urls);
  await self.skipWaiting();
}

async function dropOldArt(): Promise<void> {
  for (const [name, urls] of await openedWorlds()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) if (!urls.includes(request.url)) await cache.delete(request);
  }
  await self.clients.claim();
}

// The page itself is asked of the host whenever the host answers, so a new build is never more than one load away.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" && [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  new NetworkOnly({
    networkTimeoutSeconds: 4,
    plugins: [
      {
        requestWillFetch: async ({ request }) => new Request(request.url, { cache: "no-cache", redirect: "manual" }),
        fetchDidSucceed: async ({ response }) =>
          response.status >= 500 ? Promise.reject(new Error("The host is down")) : response,
      },
      new PrecacheFallbackPlugin({ fallbackURL: "index.html" }),
    ],
  }),
);
precacheAndRoute(SHELL);
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}art/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

self.addEventListener("install", (event) => event.waitUntil(fetchNewArt()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldArt()));
