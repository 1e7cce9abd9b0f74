import type { Checked } from "@walkers-wake/engine";
import { digest, type FileProblem } from "@walkers-wake/worlds/package";
import { type Opened, openPath } from "./find-world.ts";
import { type Shrunk, shrinkPictures } from "./shrink.ts";

interface Packed extends Shrunk {
  readonly id: string;
  readonly read: Opened;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Validates a folder, and makes its `.wakeworld`. What packing has mended is no longer a problem. */
export async function packFolder(folder: string): Promise<Checked<Packed, FileProblem>> {
  const read = await openPath(folder);
  const { added, value: world } = read;
  const [id, sound] = [added?.pack.id ?? world?.entry.id, added ?? world];
  const small = sound && (await shrinkPictures(sound));
  const { packFiles } = await import("@walkers-wake/worlds/packed");
  const packed = small?.value && (await packFiles(small.value.files));
  const left = read.problems.filter(({ file }) => !small?.value?.shrunk.includes(file));
  const problems = digest([...left, ...(small?.problems ?? []), ...(packed?.problems ?? [])]);
  if (!id || !small?.value || !packed?.value) return { value: null, problems };
  return { value: { ...small.value, id, read, bytes: packed.value }, problems };
}
