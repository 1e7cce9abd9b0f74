import { statSync } from "node:fs";
import { gatherFolder } from "@walkers-wake/worlds/disk";
import type { PackageFiles } from "@walkers-wake/worlds/package";

export function kindOfPath(path: string): "folder" | "file" | null {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return null;
  }
}

/** A package's files, if they can be read, whether or not they are valid. */
export async function filesAt(root: string): Promise<PackageFiles | undefined> {
  if (kindOfPath(root) === "folder") return gatherFolder(root, true).value?.files;
  return (await (await import("@walkers-wake/worlds/packed")).unpack(Bun.file(root))).value ?? undefined;
}
