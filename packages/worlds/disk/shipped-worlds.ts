import { existsSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { admit, candidateOf } from "../src/admission.ts";
import { foldName } from "../src/json/respell.ts";
import { formatFileProblem } from "../src/package/files.ts";
import type { Candidate, ShippedWorlds, WorldDataBundle } from "../src/schema/bundle.ts";
import { readFolder } from "./folder.ts";

const WORLDS_FOLDER = fileURLToPath(new URL("../../../worlds", import.meta.url));
export const BUNDLES_FOLDER = fileURLToPath(new URL("../src/bundles", import.meta.url));

/** The worlds package can also be installed alone, with no such folder beside it. */
function packagesIn(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => existsSync(join(parent, name, "cards.json"))).sort();
}

/** Missing pictures keep no world out of the registry, so that it can be tuned before it is drawn. The build asks for them. */
export function readPackages(parent: string): Candidate[] {
  return packagesIn(parent).map((name) => {
    const { value, problems } = readFolder(join(parent, name));
    const errors = problems.flatMap((each) =>
      each.severity === "error" ? formatFileProblem(`worlds/${name}`, each) : [],
    );
    // A shipped world's pictures are found from the `assets` folder, which is beside `worlds`.
    const assets = Object.entries(value?.entry.assets ?? {}).map(([key, path]) => [key, `../worlds/${name}/${path}`]);
    return { entry: value && { ...value.entry, assets: Object.fromEntries(assets) }, errors };
  });
}

/** The worlds that are written in TypeScript. Each folder's `index.ts` exports its bundle, and nothing else. */
function readBundles(): Candidate[] {
  const load = createRequire(import.meta.url);
  // Worlds of one difficulty keep this order, and as released it has Whiteout before the Ferry.
  return packagesIn(BUNDLES_FOLDER)
    .toReversed()
    .flatMap((name) => Object.values<WorldDataBundle>(load(join(BUNDLES_FOLDER, name, "index.ts"))).map(candidateOf));
}

export function isShippedFolder(folder: string): boolean {
  const real = realpathSync(folder);
  return packagesIn(WORLDS_FOLDER).some((name) => realpathSync(join(WORLDS_FOLDER, name)) === real);
}

/** The folder under `worlds/` that has this name, whether or not it is valid. */
export function shippedFolderOf(id: string): string | undefined {
  return packagesIn(WORLDS_FOLDER).includes(foldName(id)) ? join(WORLDS_FOLDER, foldName(id)) : undefined;
}

export const SHIPPED_WORLDS: ShippedWorlds = admit([...readBundles(), ...readPackages(WORLDS_FOLDER)]);
