import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Checked } from "@walkers-wake/engine";
import { admit } from "../src/admission.ts";
import { foldName } from "../src/json/respell.ts";
import { type FileProblem, formatFileProblem } from "../src/package/files.ts";
import { readPackage, type WorldPackage } from "../src/package/read.ts";
import type { Candidate, ShippedWorlds } from "../src/schema/bundle.ts";
import { ASSETS_FOLDER, BUNDLES_FOLDER, unbundle } from "./bundles.ts";
import { readFolder } from "./folder.ts";

const WORLDS_FOLDER = fileURLToPath(new URL("../../../worlds", import.meta.url));

/** The worlds package can also be installed alone, with no such folder beside it. */
function packagesIn(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => existsSync(join(parent, name, "cards.json"))).sort();
}

/**
 * `locate` gives a picture's path from the `assets` folder. Missing pictures keep no world out of the registry, so that
 * it can be tuned before it is drawn. The build asks for them.
 */
function candidateOf(
  root: string,
  { value, problems }: Checked<WorldPackage, FileProblem>,
  locate: (path: string) => string | undefined,
): Candidate {
  const errors = problems.flatMap((each) => (each.severity === "error" ? formatFileProblem(root, each) : []));
  const assets = Object.entries(value?.entry.assets ?? {}).map(([key, path]) => [key, locate(path)]);
  return { entry: value && { ...value.entry, assets: Object.fromEntries(assets) }, errors };
}

export function readPackages(parent: string): Candidate[] {
  return packagesIn(parent).map((name) =>
    candidateOf(`worlds/${name}`, readFolder(join(parent, name)), (path) => `../worlds/${name}/${path}`),
  );
}

function readBundles(): Candidate[] {
  // Worlds of one difficulty keep this order, and as released it has Whiteout before the Ferry.
  return packagesIn(BUNDLES_FOLDER)
    .toReversed()
    .map((name) => {
      const { files, places } = unbundle(name);
      return candidateOf(`packages/worlds/src/bundles/${name}`, readPackage(files), (path) => places.get(path));
    });
}

export function isShippedFolder(folder: string): boolean {
  const real = realpathSync(folder);
  return packagesIn(WORLDS_FOLDER).some((name) => realpathSync(join(WORLDS_FOLDER, name)) === real);
}

/** The folder under `worlds/` that has this name, whether or not it is valid. */
export function shippedFolderOf(id: string): string | undefined {
  return packagesIn(WORLDS_FOLDER).includes(foldName(id)) ? join(WORLDS_FOLDER, foldName(id)) : undefined;
}

/** Where a shipped world's rules are, and where its `CATACLYSM.md` and its Mask's pictures are. */
export function homeOf(id: string): { rules: string; art: string } {
  const folder = shippedFolderOf(id);
  return { rules: folder ?? join(BUNDLES_FOLDER, id), art: folder ?? join(ASSETS_FOLDER, "themes", id) };
}

export const SHIPPED_WORLDS: ShippedWorlds = admit([...readBundles(), ...readPackages(WORLDS_FOLDER)]);
