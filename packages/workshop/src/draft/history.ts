// A draft's other versions as they are stored: each as the bytes in which it differs from its neighbour.
import type { PackageFiles } from "@walkers-wake/worlds/package";
import type { Bytes } from "../json/text.ts";

/** In bytes, for each of undo and redo. They are written with every edit. */
const MOST_STORED = 2 ** 21;

export interface History {
  /** In each, the last is the nearest. */
  readonly past: readonly PackageFiles[];
  readonly future: readonly PackageFiles[];
  /** What the bots measure edits against. */
  readonly baseline: PackageFiles | null;
}

/** A file keeps its first `head` and last `tail` bytes, with `middle` between. With null, the file goes. */
type Splice = readonly [path: string, head: number, tail: number, middle: Bytes | null];
type Patch = readonly Splice[];

export interface StoredHistory {
  /** In each, the first is the nearest. */
  readonly past: readonly Patch[];
  readonly future: readonly Patch[];
  readonly baseline: Patch | null;
}

const EMPTY: Bytes = new Uint8Array();

function spliceOf(path: string, old: Bytes, bytes: Bytes): Splice {
  const most = Math.min(old.length, bytes.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === bytes[head]) head++;
  while (tail < most - head && old[old.length - 1 - tail] === bytes[bytes.length - 1 - tail]) tail++;
  return [path, head, tail, bytes.slice(head, bytes.length - tail)];
}

/** The paths whose bytes are not the very same. */
export function changedPaths(old: PackageFiles, files: PackageFiles): string[] {
  return [...new Set([...old.keys(), ...files.keys()])].filter((path) => old.get(path) !== files.get(path));
}

/** An edit changes only the nearest step, so the others are not compared again. */
const patches = new WeakMap<PackageFiles, { readonly from: WeakRef<PackageFiles>; readonly patch: Patch }>();

function patchOf(from: PackageFiles, to: PackageFiles): Patch {
  const known = patches.get(to);
  if (known?.from.deref() === from) return known.patch;
  const patch = changedPaths(from, to).map((path): Splice => {
    const bytes = to.get(path);
    return bytes ? spliceOf(path, from.get(path) ?? EMPTY, bytes) : [path, 0, 0, null];
  });
  patches.set(to, { from: new WeakRef(from), patch });
  return patch;
}

function patched(files: PackageFiles, patch: Patch): PackageFiles {
  const next = new Map(files);
  for (const [path, head, tail, middle] of patch) {
    const [old, bytes] = [files.get(path) ?? EMPTY, new Uint8Array(head + (middle?.length ?? 0) + tail)];
    bytes.set(old.subarray(0, head));
    bytes.set(middle ?? EMPTY, head);
    bytes.set(old.subarray(old.length - tail), bytes.length - tail);
    if (middle) next.set(path, bytes);
    else next.delete(path);
  }
  return next;
}

export function storedHistory(files: PackageFiles, { past, future, baseline }: History): StoredHistory {
  const chain = (versions: readonly PackageFiles[]): Patch[] => {
    let size = 0;
    return versions
      .map((version, at) => patchOf(versions[at + 1] ?? files, version))
      .reverse()
      .filter((patch) => {
        for (const [, , , middle] of patch) size += middle?.length ?? 0;
        return size <= MOST_STORED;
      });
  };
  return { past: chain(past), future: chain(future), baseline: baseline && patchOf(files, baseline) };
}

/** A history that cannot be read is none, and keeps no draft from opening. */
export function historyOf(files: PackageFiles, stored: StoredHistory | undefined): History | undefined {
  const chain = (steps: readonly Patch[]): PackageFiles[] => {
    const versions: PackageFiles[] = [];
    for (const patch of steps) versions.unshift(patched(versions[0] ?? files, patch));
    return versions;
  };
  try {
    if (!stored) return undefined;
    const { past, future, baseline } = stored;
    return { past: chain(past), future: chain(future), baseline: baseline && patched(files, baseline) };
  } catch {
    return undefined;
  }
}
