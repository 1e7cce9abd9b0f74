import { statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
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

/** The package that a path is in, so that one of its files or folders can stand for it. Any other path is itself. */
function packageAt(path: string): string {
  if (/\.(wakeworld|zip)$/i.test(path)) return path;
  const holdsParts = (folder: string): boolean =>
    ["cards.json", "meta.json"].some((name) => kindOfPath(join(folder, name)) === "file");
  const isLoose = kindOfPath(path) === "file" && !/\.(json|md|webp|png|jpe?g)$/i.test(path);
  const steps = isLoose ? [] : ["", "..", "../..", "../../.."];
  const around = steps.map((up) => (up ? join(path, up) : path));
  // Only `assets` and `scenarios` belong to the folder above them.
  const isPartOf = (root: string): boolean =>
    root === path || /^([^\\/]+\.\w+$|(assets|scenarios)\b)/i.test(relative(root, path));
  return (kindOfPath(path) && around.find((root) => holdsParts(root) && isPartOf(root))) || path;
}

async function openPath(path: string, needsArt?: boolean): Promise<Opened> {
  const root = packageAt(path);
  if (kindOfPath(root) === "folder") {
    const isShipped = needsArt && isShippedFolder(root);
    return { root, ...readFolder(root, { isShipped, willShrink: !isShipped }) };
  }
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

export function errorsOf({ root, problems }: Omit<Opened, "value">): string[] {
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
  const root = packageAt(path);
  const kind = kindOfPath(root);
  if (kind === "folder") return root;
  throw new Failure(`${path}: error: ${kind ? "This is a file, not a package's folder" : "There is no such folder"}`);
}
