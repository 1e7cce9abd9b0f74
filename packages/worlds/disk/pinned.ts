import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** In the format of `sha256sum`. */
export const CHECKSUMS = "SHA256SUMS";

function checksum(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** The files that a folder's checksums list, by path. Throws, naming each, if any is missing or altered. */
export function readPinned(folder: string): Map<string, Uint8Array<ArrayBuffer>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  const faults: string[] = [];
  for (const [, sum, path = ""] of readFileSync(join(folder, CHECKSUMS), "utf8").matchAll(/^(\S+) {2}(.+)$/gm)) {
    const file = join(folder, path);
    const bytes = existsSync(file) ? new Uint8Array(readFileSync(file)) : null;
    if (bytes && checksum(bytes) === sum) files.set(path, bytes);
    else faults.push(`${file} was released, and ${bytes ? "has been altered" : "is missing"}. Restore it.`);
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return files;
}

/** Adds a file and its checksum. Throws if there is a file at that path. */
export function addPinned(folder: string, path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content, { flag: "wx" });
  appendFileSync(join(folder, CHECKSUMS), `${checksum(content)}  ${path}\n`);
}
