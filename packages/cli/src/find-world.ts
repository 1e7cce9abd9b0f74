import { join, relative, resolve } from "node:path";
import type { Checked } from "@walkers-wake/engine";
import { didYouMean, findWorld, worldDataRegistry } from "@walkers-wake/worlds";
import { isShippedFolder, readFolder, shippedFolderOf } from "@walkers-wake/worlds/disk";
import {
  type FileProblem,
  formatFileProblem,
  isPack,
  type PackageFiles,
  type WorldPackage,
} from "@walkers-wake/worlds/package";
import type { PackPackage } from "@walkers-wake/worlds/packs";
import { Failure } from "./failure.ts";
import { filesAt, kindOfPath } from "./paths.ts";

export const WORLD_HELP = "a shipped world's id, or the folder or packed file of a world or an add-on pack";

export interface Opened extends Checked<WorldPackage, FileProblem> {
  /** What to call it in a message. */
  readonly root: string;
  /** Set on a valid add-on pack. `value` is then its world with the pack on, or null if it has none here. */
  readonly added?: PackPackage;
  /** The files of the world that a pack extends, unless that is shipped. */
  readonly base?: PackageFiles;
}

interface OpenOptions {
  /** The folders that a relative path may start from, in order. */
  readonly from?: readonly string[];
  /** Holds a package under `worlds/` to having every picture. */
  readonly needsArt?: boolean;
}

export { kindOfPath };

/** The package that a path is in, so that one of its files or folders can stand for it. Any other path is itself. */
function packageAt(path: string): string {
  if (/\.(wakeworld|zip)$/i.test(path)) return path;
  const holdsParts = (folder: string): boolean =>
    ["cards.json", "meta.json", "pack.json"].some((name) => kindOfPath(join(folder, name)) === "file");
  const isLoose = kindOfPath(path) === "file" && !/\.(json|md|webp|png|jpe?g)$/i.test(path);
  const steps = isLoose ? [] : ["", "..", "../..", "../../.."];
  const around = steps.map((up) => (up ? join(path, up) : path));
  // Only `assets` and `scenarios` belong to the folder above them.
  const isPartOf = (root: string): boolean =>
    root === path || /^([^\\/]+\.\w+$|(assets|scenarios)\b)/i.test(relative(root, path));
  return (kindOfPath(path) && around.find((root) => holdsParts(root) && isPartOf(root))) || path;
}

export async function openPath(path: string, needsArt?: boolean): Promise<Opened> {
  const root = packageAt(path);
  const files = await filesAt(root);
  if (files && isPack(files)) return (await import("./find-pack.ts")).openPack(root, files);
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
  const hint = didYouMean(name, [...worldDataRegistry.keys()]) ?? "`wake worlds` lists the shipped ones";
  return `Unknown world "${name}": no shipped world, folder or file has that name. ${hint}`;
}

export function errorsOf({ root, problems }: Omit<Opened, "value">): string[] {
  return problems.filter(({ severity }) => severity === "error").map((problem) => formatFileProblem(root, problem));
}

/** Warnings are left to `wake validate`. */
export async function requireValid(name: string): Promise<Opened> {
  const opened = await openWorld(name);
  if (typeof opened === "string") throw new Failure(opened);
  if (!opened.value && !opened.added) throw new Failure(errorsOf(opened));
  return opened;
}

export function whyAdrift(id = ""): string {
  return `This pack extends "${id}", which is not shipped. Put its folder, or ${id}.wakeworld, beside the pack`;
}

export function whyNoWorld({ root, added }: Opened): string {
  const id = added?.pack.extends;
  const why = id === "journey" ? "This pack extends the Journey, and a world is needed here" : whyAdrift(id);
  return `${root}: error: ${why}`;
}

export function worldOf(opened: Opened): WorldPackage {
  if (!opened.value) throw new Failure(whyNoWorld(opened));
  return opened.value;
}

export async function requireWorld(name: string): Promise<WorldPackage> {
  return worldOf(await requireValid(name));
}

export function requireFolder(path: string): string {
  const root = packageAt(path);
  const kind = kindOfPath(root);
  if (kind === "folder") return root;
  throw new Failure(`${path}: error: ${kind ? "This is a file, not a package's folder" : "There is no such folder"}`);
}
