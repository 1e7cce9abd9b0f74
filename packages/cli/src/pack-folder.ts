import type { Checked } from "@walkers-wake/engine";
import { readFolder } from "@walkers-wake/worlds/disk";
import { digest, type FileProblem } from "@walkers-wake/worlds/package";
import { type Shrunk, shrinkPictures } from "./shrink.ts";

interface Packed extends Shrunk {
  readonly id: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Validates a folder, and makes its `.wakeworld`. What packing has mended is no longer a problem. */
export async function packFolder(folder: string): Promise<Checked<Packed, FileProblem>> {
  const read = readFolder(folder, { willShrink: true });
  const small = read.value && (await shrinkPictures(read.value));
  const { packFiles } = await import("@walkers-wake/worlds/packed");
  const packed = small?.value && (await packFiles(small.value.files));
  const left = read.problems.filter(({ file }) => !small?.value?.shrunk.includes(file));
  const problems = digest([...left, ...(small?.problems ?? []), ...(packed?.problems ?? [])]);
  if (!read.value || !small?.value || !packed?.value) return { value: null, problems };
  return { value: { ...small.value, id: read.value.entry.id, bytes: packed.value }, problems };
}
