import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import type { Checked } from "@walkers-wake/engine";
import { OF_FILES } from "../src/messages/files.ts";
import { type FileProblem, fileError, isHidden, type Listed, refusal, roleOf } from "../src/package/files.ts";
import { type Gathered, gather } from "../src/package/gather.ts";
import { PACKAGE_LIMITS } from "../src/package/limits.ts";
import { type ReadOptions, readPackage, type WorldPackage } from "../src/package/read.ts";

const SUBFOLDERS = /^(assets(\/.*)?|scenarios)$/i;

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The names in a folder that is never read, for messages. No link is followed, and one that is locked has none. */
function glanceAt(root: string, folder: string, depth = 2): Listed[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((item) => {
      const path = `${folder}/${item.name}`;
      if (!item.isDirectory()) return { path, size: 0 };
      return depth > 1 && !isHidden(path) ? glanceAt(root, path, depth - 1) : [];
    });
  } catch {
    return [];
  }
}

/** A link is followed only if it stays inside, or packing a stranger's folder could publish the packer's own files. */
function listFolder(root: string): Checked<Listed[], FileProblem> {
  const listing: Listed[] = [];
  const problems: FileProblem[] = [];
  const folders = [""];
  for (const folder of folders) {
    const items = readdirSync(join(root, folder), { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const item of items) {
      const path = folder + item.name;
      if (isHidden(path)) continue;
      const isFolder = SUBFOLDERS.test(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();
      if (!isFolder && !roleOf(path)) {
        for (const other of item.isDirectory() ? glanceAt(root, path) : [{ path, size: 0 }]) listing.push(other);
        continue;
      }
      const real = realpathSync(join(root, path));
      const stats = statSync(real);
      if (!isInside(root, real)) problems.push(fileError(path, OF_FILES.linkLeadsOut));
      else if (isFolder) folders.push(`${path}/`);
      else if (stats.isFile()) listing.push({ path, size: stats.size });
      if (folders.length + listing.length > PACKAGE_LIMITS.listed)
        return refusal("", OF_FILES.tooManyListed(PACKAGE_LIMITS.listed));
    }
  }
  return { value: problems.length > 0 ? null : listing, problems };
}

export function gatherFolder(folder: string, willShrink?: boolean): Checked<Gathered, FileProblem> {
  try {
    const root = realpathSync(folder);
    const { value: listing, problems } = listFolder(root);
    if (!listing) return { value: null, problems };
    const steps = gather(listing, willShrink);
    let step = steps.next();
    while (!step.done) step = steps.next(new Uint8Array(readFileSync(join(root, step.value.path))));
    return step.value;
  } catch (error) {
    return refusal("", OF_FILES.unreadable((error as Error).message));
  }
}

/** Validates a world package's folder. */
export function readFolder(folder: string, options: ReadOptions = {}): Checked<WorldPackage, FileProblem> {
  const { value, problems } = gatherFolder(folder, options.willShrink);
  return value ? readPackage(value.files, { ...options, unread: value.unread }) : { value, problems };
}
