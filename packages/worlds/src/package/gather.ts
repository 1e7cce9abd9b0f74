import type { Checked } from "@walkers-wake/engine";
import { scanJson } from "../json/document.ts";
import { foldName, isRecord } from "../json/respell.ts";
import { type FileProblem, isHidden, keyOf, type Listed, type PackageFiles, roleOf, selectFiles } from "./files.ts";

/** What was read of a folder or a zip, and the paths of all else in it. */
export interface Gathered {
  readonly files: PackageFiles;
  readonly unread: readonly string[];
}

/** Every field that names a picture ends in `Key`. */
function keysIn(data: unknown): string[] {
  if (Array.isArray(data)) return data.flatMap(keysIn);
  return Object.entries(isRecord(data) ? data : {}).flatMap(([field, value]) =>
    typeof value === "string" && foldName(field).endsWith("key") ? foldName(value) : keysIn(value),
  );
}

/** Pictures that nothing names are wanted while there is room, since a draft may yet use them. They break no limit. */
function chooseAll<F extends Listed>(
  listing: readonly F[],
  data: PackageFiles,
  willShrink: boolean,
): Checked<F[], FileProblem> {
  const all = selectFiles(listing);
  if (all.value) return all;
  const parts = [...data].filter(([path]) => roleOf(path) === "part");
  const named = new Set(parts.flatMap(([, bytes]) => keysIn(scanJson(bytes).value?.data)));
  const needed = listing.filter(({ path }) => roleOf(path) !== "picture" || named.has(keyOf(path)));
  return selectFiles(needed, willShrink);
}

/**
 * Yields each file to read, and is given its bytes, so that a folder and a zip are read alike. The data comes first, as
 * it says which pictures are needed. No file is asked for before its size has been checked.
 */
export function* gather<F extends Listed>(
  listing: readonly F[],
  willShrink = false,
): Generator<F, Checked<Gathered, FileProblem>, Uint8Array<ArrayBuffer>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  const data = selectFiles(listing.filter(({ path }) => roleOf(path) !== "picture"));
  if (!data.value) return { value: null, problems: data.problems };
  for (const file of data.value) files.set(file.path, yield file);
  const all = chooseAll(listing, files, willShrink);
  if (!all.value) return { value: null, problems: all.problems };
  for (const file of all.value) if (!files.has(file.path)) files.set(file.path, yield file);
  const unread = listing.flatMap(({ path }) => (files.has(path) || isHidden(path) ? [] : path));
  return { value: { files: new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1))), unread }, problems: [] };
}

/** For files that are slow to read. */
export async function gatherFiles<F extends Listed>(
  listing: readonly F[],
  read: (file: F) => Promise<ArrayBuffer>,
): Promise<Checked<Gathered, FileProblem>> {
  const steps = gather(listing);
  let step = steps.next();
  while (!step.done) step = steps.next(new Uint8Array(await read(step.value)));
  return step.value;
}
