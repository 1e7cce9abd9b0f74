import { rm } from "node:fs/promises";
import { join, parse } from "node:path";
import { THE_WAKE } from "@walkers-wake/journey";
import {
  checkArt,
  formatProblem,
  SHARED_ASSETS,
  SHIPPED_PROBLEMS,
  type WorldEntry,
  worldDataRegistry,
} from "@walkers-wake/worlds";
import { ASSETS_FOLDER, releasedFiles } from "@walkers-wake/worlds/disk";
import { bundleAlone, hashedName, isSourceMap, type Site } from "./files.ts";
import { licenceNotices } from "./notices.ts";
import { withOffline } from "./offline.ts";
import { finishPage } from "./page.ts";
import { workshopFiles } from "./workshop.ts";

export { ASSETS_FOLDER };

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

interface Picture {
  readonly path: string;
  readonly url: string;
  readonly file: Blob;
}

/** Each picture is named by its content, so a host may cache it for ever. */
async function loadPicture(path: string): Promise<Picture> {
  const source = Bun.file(join(ASSETS_FOLDER, path));
  const bytes = await source.bytes();
  const { name, ext } = parse(path);
  const url = `art/${name}-${Bun.hash.crc32(bytes).toString(36)}${ext}`;
  return { path, url, file: new Blob([bytes], { type: source.type }) };
}

async function loadPoster({ id, assets, theme }: WorldEntry): Promise<Picture> {
  const path = assets[theme.backdropKey] ?? "";
  const bytes = await new Bun.Image(join(ASSETS_FOLDER, path)).resize(600).webp({ quality: 58 }).bytes();
  const url = `art/${id}-poster-${Bun.hash.crc32(bytes).toString(36)}.webp`;
  return { path: `poster of ${path}`, url, file: new Blob([bytes.slice()], { type: "image/webp" }) };
}

/** The Journey's pictures are found by their place, and the page knows each by its file's name. */
function journeyPaths(): string[] {
  const patterns = ["journey/**/*.webp", `themes/${THE_WAKE}/*.webp`];
  const paths = patterns.flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(ASSETS_FOLDER)]);
  return paths.map((path) => path.replaceAll("\\", "/")).sort();
}

function urlsOf(pictures: readonly Picture[]): Record<string, string> {
  return Object.fromEntries(pictures.map(({ path, url }) => [path, url]));
}

/** The site, with a source map beside each script. */
export async function buildMappedSite(page: string = PAGE, isDev = false): Promise<Site> {
  // The world that is being written may be one under `worlds/`, and not yet whole.
  const problems = isDev ? [] : siteProblems();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  const released = releasedFiles();
  const entries = [...worldDataRegistry.values()].filter(({ assets, theme }) => theme.backdropKey in assets);
  const bindings = [SHARED_ASSETS, ...entries.map(({ assets }) => assets)];
  const pictures = await Promise.all([...bindings.flatMap(Object.values).map(loadPicture), ...entries.map(loadPoster)]);
  const urls = urlsOf(pictures);
  const journeyPictures = await Promise.all(journeyPaths().map(loadPicture));
  const [worker, workerMap] = await bundleAlone("services/coach/worker.ts");
  const workerUrl = await hashedName("worker.js", worker);
  const workshop = await workshopFiles(entries, pictures);
  const { outputs } = await Bun.build({
    entrypoints: [page],
    minify: true,
    sourcemap: "external",
    splitting: true,
    jsx: { runtime: "automatic", importSource: "preact" },
    plugins: isDev ? [DEV_START] : [],
    define: {
      PICTURE_URLS: JSON.stringify(urls),
      JOURNEY_PICTURE_URLS: JSON.stringify(urlsOf(journeyPictures)),
      WORKSHOP_URLS: JSON.stringify(workshop.urls),
      IS_DEV: String(isDev),
      WORKER_URL: JSON.stringify(workerUrl),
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
  // Released versions are fetched only for a link that needs one, so the service worker is not told of them.
  return new Map([...(await withOffline(site, icon, Object.fromEntries(worldArt))), ...released]);
}

/** Every address in the site is relative, so it works from any sub-path. */
export async function buildSite(page: string = PAGE, isDev = false): Promise<Site> {
  return new Map([...(await buildMappedSite(page, isDev))].filter(([path]) => !isSourceMap(path)));
}

export async function writeSite(site: Site, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await Promise.all([...site].map(([path, file]) => Bun.write(join(folder, path), file)));
}
