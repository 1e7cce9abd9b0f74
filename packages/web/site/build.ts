import { rm } from "node:fs/promises";
import { join } from "node:path";
import { THE_WAKE } from "@walkers-wake/journey";
import { checkArt, formatProblem, SHARED_ASSETS, SHIPPED_PROBLEMS, worldDataRegistry } from "@walkers-wake/worlds";
import { ASSETS_FOLDER, releasedFiles } from "@walkers-wake/worlds/disk";
import { bundleAlone, hashedName, isSourceMap, type Site } from "./files.ts";
import { licenceNotices } from "./notices.ts";
import { withOffline } from "./offline.ts";
import { finishPage } from "./page.ts";
import { LIGHT_PREFIX, lightCopiesOf, loadJourneyPictures, loadPicture, loadPoster, urlsOf } from "./pictures.ts";
import { LEAN_PIXI } from "./pixi.ts";
import { workshopFiles } from "./workshop.ts";

const PAGE = join(import.meta.dir, "../src/index.html");

/** Has the page start the game with one world, which it takes from `wake dev`. */
const DEV_START: Bun.BunPlugin = {
  name: "wake dev",
  setup(build) {
    build.onResolve({ filter: /^\.\/app\/main\.ts$/ }, () => ({
      path: join(import.meta.dir, "../src/app/dev/main.tsx"),
    }));
  },
};

/** Why the site cannot be built: a shipped world that is invalid, or that lacks a picture. */
export function siteProblems(): string[] {
  const exists = (path: string): boolean => Bun.file(join(ASSETS_FOLDER, path)).size > 0;
  const art = [...worldDataRegistry.values()].flatMap((entry) =>
    checkArt(entry, exists).map((problem) => `${entry.id}: ${formatProblem(problem)}`),
  );
  return [...SHIPPED_PROBLEMS, ...art];
}

/** The site, with a source map beside each script. Light copies take seconds to make, and only help over a network. */
export async function buildMappedSite(page: string = PAGE, isDev = false, hasLightCopies = false): Promise<Site> {
  // The world that is being written may be one under `worlds/`, and not yet whole.
  const problems = isDev ? [] : siteProblems();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  const released = releasedFiles();
  const entries = [...worldDataRegistry.values()].filter(({ assets, theme }) => theme.backdropKey in assets);
  const bindings = [SHARED_ASSETS, ...entries.map(({ assets }) => assets)];
  const pictures = await Promise.all([
    ...["shared/title.webp", ...bindings.flatMap(Object.values)].map((path) => loadPicture(path)),
    ...entries.map(({ id, assets, theme }) => loadPoster(id, assets[theme.backdropKey] ?? "")),
    loadPoster(THE_WAKE, `themes/${THE_WAKE}/${THE_WAKE}-reality.webp`),
  ]);
  const urls = urlsOf(pictures);
  const journeyPictures = await loadJourneyPictures(entries);
  const [worker, workerMap] = await bundleAlone("services/coach/worker.ts");
  const workerUrl = await hashedName("worker.js", worker);
  const [synthesizer] = await bundleAlone("services/sound/synthesizer.ts");
  const workshop = await workshopFiles(entries, pictures);
  const { outputs } = await Bun.build({
    entrypoints: [page],
    minify: true,
    sourcemap: "external",
    splitting: true,
    minChunkSize: 16_384,
    jsx: { runtime: "automatic", importSource: "preact" },
    plugins: isDev ? [LEAN_PIXI, DEV_START] : [LEAN_PIXI],
    define: {
      PICTURE_URLS: JSON.stringify(urls),
      JOURNEY_PICTURE_URLS: JSON.stringify(urlsOf(journeyPictures)),
      WORKSHOP_URLS: JSON.stringify(workshop.urls),
      LIGHT_PREFIX: JSON.stringify(hasLightCopies ? LIGHT_PREFIX : ""),
      IS_DEV: String(isDev),
      WORKER_URL: JSON.stringify(workerUrl),
      SYNTHESIZER: JSON.stringify(await synthesizer.text()),
      HAS_WORLDS: "true",
      WORLD_ENTRIES: JSON.stringify([...worldDataRegistry.values()]),
      "process.env.NODE_ENV": '"production"',
    },
  });
  const site = new Map<string, Blob>([
    [workerUrl, worker],
    [`${workerUrl}.map`, workerMap],
    ...(await finishPage(outputs)),
    ...workshop.files,
    ...[...pictures, ...journeyPictures].map(({ url, file }) => [url, file] as const),
    ["licences.txt", new Blob([await licenceNotices()], { type: "text/plain;charset=utf-8" })],
  ]);
  const worldArt = entries.map(({ id, assets }) => [id, Object.values(assets).map((path) => urls[path])]);
  worldArt.push([THE_WAKE, journeyPictures.map(({ url }) => url)]);
  const icon = Bun.file(join(ASSETS_FOLDER, "shared/app-icon.png"));
  const light = hasLightCopies ? await lightCopiesOf([...pictures, ...journeyPictures]) : [];
  // The service worker is not told of these: released versions are fetched only for a link that needs one, and light
  // copies only on a first visit.
  return new Map([...(await withOffline(site, icon, Object.fromEntries(worldArt))), ...released, ...light]);
}

/** Every address in the site is relative, so it works from any sub-path. */
export async function buildSite(page: string = PAGE, isDev = false, hasLightCopies = false): Promise<Site> {
  return new Map([...(await buildMappedSite(page, isDev, hasLightCopies))].filter(([path]) => !isSourceMap(path)));
}

export async function writeSite(site: Site, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await Promise.all([...site].map(([path, file]) => Bun.write(join(folder, path), file)));
}
