import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Checked } from "@walkers-wake/engine";
import { didYouMean, findWorld, worldDataRegistry } from "@walkers-wake/worlds";
import { isShippedFolder, readFolder, shippedFolderOf } from "@walkers-wake/worlds/disk";
import { type FileProblem, formatFileProblem, type WorldPackage } from "@walkers-wake/worlds/package";
import { Failure } from "./failure.ts";

export const WORLD_HELP = "a shipped world's id, a world package's folder, or a packed world";

export interface Opened extends Checked<WorldPackage, FileProblem> {
  /** What to call it in a message. */
  readonly root: string;
}

export interface OpenOptions {
  /** The folders that a relative path may start from, in order. */
  readonly from?: readonly string[];
  /** Holds a package under `worlds/` to having every picture. */
  readonly needsArt?: boolean;
}

export function kindOfPath(path: string): "folder" | "file" | null {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return null;
  }
}

async function openPath(root: string, needsArt?: boolean): Promise<Opened> {
  if (kindOfPath(root) === "folder")
    return { root, ...readFolder(root, { isShipped: needsArt && isShippedFolder(root) }) };
  // The zip library is slow to load, and most commands never need it.
  const { readPacked } = await import("@walkers-wake/worlds/packed");
  return { root, ...(await readPacked(Bun.file(root))) };
}

/** The world that a WORLD argument names, or why there is none. A shipped id comes first: write `./name` for a folder. */
export async function openWorld(name: string, { from = ["."], needsArt }: OpenOptions = {}): Promise<Opened | string> {
  const folder = shippedFolderOf(name);
  if (folder) return openPath(folder, needsArt);
  const entry = findWorld(name);
  if (entry) return { root: entry.id, value: { entry, version: undefined, files: new Map() }, problems: [] };
  const path = from.map((base) => (base === "." ? name : resolve(base, name))).find(kindOfPath);
  if (path !== undefined) return openPath(path, needsArt);
  const hint = didYouMean(name, [...worldDataRegistry.keys()]) || ". `wake worlds` lists the shipped ones";
  return `Unknown world "${name}": no shipped world, folder or file has that name${hint}`;
}

export function errorsOf({ root, problems }: Opened): string[] {
  return problems.filter(({ severity }) => severity === "error").map((problem) => formatFileProblem(root, problem));
}

/** Warnings are left to `wake validate`. */
export async function requireWorld(name: string): Promise<WorldPackage> {
  const opened = await openWorld(name);
  if (typeof opened === "string") throw new Failure(opened);
  if (!opened.value) throw new Failure(errorsOf(opened));
  return opened.value;
}

export function requireFolder(path: string): string {
  const kind = kindOfPath(path);
  if (kind === "folder") return path;
  throw new Failure(`${path}: error: ${kind ? "This is a file, not a package's folder" : "There is no such folder"}`);
}
