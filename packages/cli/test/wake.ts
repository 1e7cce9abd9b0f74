import { afterAll } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const MAIN = join(import.meta.dir, "../src/main.ts");

export async function wake(...args) {
  const child = Bun.spawn([process.execPath, MAIN, ...args], { stdout: "pipe", stderr: "pipe" });
  const [out, err, code] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
  return { out, err, code };
}

/** A folder that lasts as long as the calling test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wake-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
