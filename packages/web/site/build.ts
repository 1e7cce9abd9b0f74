import { rm } from "node:fs/promises";
import { basename, join, normalize } from "node:path";
import { assetBindings, checkArt, formatProblem, worldDataRegistry } from "@walkers-wake/worlds";
import { licenceNotices } from "./notices.ts";

/** The files of the static site, by their path inside it. */
export type Site = ReadonlyMap<string, Blob>;

export const ASSETS_FOLDER = join(import.meta.dir, "../../../assets");

const PAGE = join(import.meta.dir, "../src/index.html");

function requireArt(): void {
  const exists = (path: string): boolean => Bun.file(join(ASSETS_FOLDER, path)).size > 0;
  const problems = [...worldDataRegistry.values()].flatMap((entry) =>
    checkArt(entry, exists).map((problem) => `${entry.id}: ${formatProblem(problem)}`),
  );
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

/** Each picture is named by its content, so a host may cache it for ever. */
async function loadPicture(path: string): Promise<{ path: string; url: string; file: Blob }> {
  const bytes = await Bun.file(join(ASSETS_FOLDER, path)).bytes();
  const url = `art/${basename(path, ".webp")}-${Bun.hash.crc32(bytes).toString(36)}.webp`;
  return { path, url, file: new Blob([bytes], { type: "image/webp" }) };
}

/** Every address in the site is relative, so it works from any sub-path. */
export async function buildSite(page: string = PAGE): Promise<Site> {
  requireArt();
  const pictures = await Promise.all(Object.values(assetBindings).map(loadPicture));
  const { outputs } = await Bun.build({
    entrypoints: [page],
    minify: true,
    splitting: true,
    define: {
      PICTURE_URLS: JSON.stringify(Object.fromEntries(pictures.map(({ path, url }) => [path, url]))),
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
