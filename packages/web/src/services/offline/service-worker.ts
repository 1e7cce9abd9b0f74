import { cacheNames } from "workbox-core";
import { PrecacheController, PrecacheFallbackPlugin, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { fillCache, worldCacheName } from "./caches.ts";
import { dropUnusedBuilds, retire } from "./retired.ts";
import { scope, worker } from "./scope.ts";

/** The site build fills these in: all that any table needs, and each world's own pictures. */
declare const SHELL: { url: string; revision: string | null }[];
declare const WORLD_ART: Readonly<Record<string, readonly string[]>>;

const shell = new PrecacheController();
shell.addToCacheList(SHELL);

/** The cache of each world that has been opened, with the pictures that this build has for it. */
async function openedWorlds(): Promise<[name: string, urls: string[]][]> {
  const art = new Map(Object.entries(WORLD_ART).map(([id, urls]) => [worldCacheName(scope, id), urls]));
  const names = (await caches.keys()).filter((name) => name.startsWith(worldCacheName(scope, "")));
  return names.map((name) => [name, art.get(name)?.map((url) => scope + url) ?? []]);
}

async function fetchNewArt(): Promise<void> {
  for (const [name, urls] of await openedWorlds()) await fillCache(name, urls);
  await worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  await retire(cacheNames.precache, [...shell.getURLsToCacheKeys().values()]);
  for (const [name, urls] of await openedWorlds()) await retire(name, urls);
  await dropUnusedBuilds();
  await worker.clients.claim();
}

// A page asks for its styles as it starts, by when the page that it replaces has gone. This comes before the
// routes, as an answer ends the event.
worker.addEventListener("fetch", (event) => {
  if (event.request?.destination === "style") event.waitUntil(dropUnusedBuilds());
});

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
      new PrecacheFallbackPlugin({ fallbackURL: "index.html", precacheController: shell }),
    ],
  }),
);
registerRoute(new PrecacheRoute(shell));
// A world's pictures, and the files of an earlier build.
registerRoute(
  ({ request, url }) => request.mode !== "navigate" && url.href.startsWith(scope),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

worker.addEventListener("install", (event) => event.waitUntil(Promise.all([shell.install(event), fetchNewArt()])));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
