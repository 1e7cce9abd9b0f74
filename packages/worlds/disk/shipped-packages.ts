import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { foldName } from "../src/json/respell.ts";
import { formatFileProblem } from "../src/package/files.ts";
import type { ShippedPackages, WorldEntry } from "../src/schema/bundle.ts";
import { readFolder } from "./folder.ts";

const WORLDS_FOLDER = fileURLToPath(new URL("../../../worlds", import.meta.url));

/** The worlds package can also be installed alone, with no such folder beside it. */
function packagesIn(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => existsSync(join(parent, name, "cards.json"))).sort();
}

/** Missing pictures keep no world out of the registry, so that it can be tuned before it is drawn. The build asks for them. */
export function findPackages(parent: string): ShippedPackages {
  const entries: WorldEntry[] = [];
  const problems: string[] = [];
  for (const name of packagesIn(parent)) {
    const { value, problems: found } = readFolder(join(parent, name));
    const errors = found.filter(({ severity }) => severity === "error");
    problems.push(...errors.map((problem) => formatFileProblem(`worlds/${name}`, problem)));
    if (!value) continue;
    // A shipped world's pictures are found from the `assets` folder, which is beside `worlds`.
    const assets = Object.entries(value.entry.assets).map(([key, path]) => [key, `../worlds/${name}/${path}`]);
    entries.push({ ...value.entry, assets: Object.fromEntries(assets) });
  }
  return { entries, problems };
}

export function isShippedFolder(folder: string): boolean {
  const real = realpathSync(folder);
  return packagesIn(WORLDS_FOLDER).some((name) => realpathSync(join(WORLDS_FOLDER, name)) === real);
}

/** The folder under `worlds/` that has this name, whether or not it is valid. */
export function shippedFolderOf(id: string): string | undefined {
  return packagesIn(WORLDS_FOLDER).includes(foldName(id)) ? join(WORLDS_FOLDER, foldName(id)) : undefined;
}

export const SHIPPED_PACKAGES: ShippedPackages = findPackages(WORLDS_FOLDER);
