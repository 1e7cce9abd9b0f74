import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import type { Checked } from "@walkers-wake/engine";
import {
  type FileProblem,
  fileError,
  type Listed,
  refusal,
  roleOf,
  selectFiles,
  TOO_MANY_FILES,
} from "../src/package/files.ts";
import { PACKAGE_LIMITS } from "../src/package/limits.ts";
import { type ReadOptions, readPackage, type WorldPackage } from "../src/package/read.ts";

const SUBFOLDERS = /^(assets(\/.*)?|scenarios)$/i;

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** A link is followed only if it stays inside, or packing a stranger's folder could publish the packer's own files. */
function listFolder(root: string): Checked<Listed[], FileProblem> {
  const listing: Listed[] = [];
  const problems: FileProblem[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of readdirSync(join(root, folder)).sort()) {
      const path = folder + name;
      if (name.startsWith(".") || !(roleOf(path) || SUBFOLDERS.test(path))) continue;
      const real = realpathSync(join(root, path));
      const stats = statSync(real);
      if (!isInside(root, real)) problems.push(fileError(path, "This link leads out of the package. Copy the file in"));
      else if (stats.isDirectory()) folders.push(`${path}/`);
      else if (stats.isFile() && roleOf(path)) listing.push({ path, size: stats.size });
      if (listing.length + folders.length - 1 > PACKAGE_LIMITS.files) return refusal("", TOO_MANY_FILES);
    }
  }
  return problems.length > 0 ? { value: null, problems } : selectFiles(listing);
}

/** Validates a world package's folder. */
export function readFolder(folder: string, options?: ReadOptions): Checked<WorldPackage, FileProblem> {
  let files: Map<string, Uint8Array<ArrayBuffer>>;
  try {
    const root = realpathSync(folder);
    const { value: listing, problems } = listFolder(root);
    if (!listing) return { value: null, problems };
    files = new Map(listing.map(({ path }) => [path, new Uint8Array(readFileSync(join(root, path)))]));
  } catch (error) {
    return refusal("", `It cannot be read: ${(error as Error).message}`);
  }
  return readPackage(files, options);
}
