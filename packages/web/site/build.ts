import { rm } from "node:fs/promises";
import { join, normalize, parse } from "node:path";
import { checkArt, formatProblem, SHARED_ASSETS, SHIPPED_PROBLEMS, worldDataRegistry } from "@walkers-wake/worlds";
import { SHIPPED_PACKAGES } from "@walkers-wake/worlds/disk";
import { licenceNotices } from "./notices.ts";

/** The files of the static site, by their path inside it. */
export type Site = ReadonlyMap<string, Blob>;

export const ASSETS_FOLDER = join(import.meta.dir, "../../../assets");

const PAGE = join(import.meta.dir, "../src/index.html");

/** Why the site cannot be built: an invalid package under `worlds/`, or a shipped world that lacks a picture. */
export function siteProblems(): string[] {
  const exists = (path: string): boolean => Bun.file(join(ASSETS_FOLDER, path)).size > 0;
  const art = [...worldDataRegistry.values()].flatMap((entry) =>
    checkArt(entry, exists).map((problem) => `${entry.id}: ${formatProblem(problem)}`),
  );
  return [...SHIPPED_PROBLEMS, ...art];
}

/** Each picture is named by its content, so a host may cache it for ever. */
async function loadPicture(path: string): Promise<{ path: string; url: string; file: Blob }> {
  const source = Bun.file(join(ASSETS_FOLDER, path));
  const bytes = await source.bytes();
  const { name, ext } = parse(path);
  const url = `art/${name}-${Bun.hash.crc32(bytes).toString(36)}${ext}`;
  return { path, url, file: new Blob([bytes], { type: source.type }) };
}

/** Every address in the site is relative, so it works from any sub-path. */
export async function buildSite(page: string = PAGE): Promise<Site> {
  const problems = siteProblems();
  if (problems.length > 0) throw new Error(problems.join("\n"));
  const bindings = [SHARED_ASSETS, ...Array.from(worldDataRegistry.values(), ({ assets }) => assets)];
  const pictures = await Promise.all(bindings.flatMap(Object.values).map(loadPicture));
  const { outputs } = await Bun.build({
    entrypoints: [page],
    minify: true,
    splitting: true,
    define: {
      PICTURE_URLS: JSON.stringify(Object.fromEntries(pictures.map(({ path, url }) => [path, url]))),
      WORLD_PACKAGES: JSON.stringify(SHIPPED_PACKAGES.entries),
      "process.env.NODE_ENV": '"production"',
    },
  });
  return new Map<string, Blob>([
    ...outputs.map((output) => [normalize(output.path), output] as const),
    ...pictures.map(({ url, file }) => [url, file] as const),
    ["licences.txt", new Blob([await licenceNotices()], { type: "text/plain;charset=utf-8" })],
  ]);
}

export async function writeSite(site: Site, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await Promise.all([...site].map(([path, file]) => Bun.write(join(folder, path), file)));
}
