import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { $ } from "bun";
import type { Pair } from "./row.ts";

/** The commit of the first release, which the targets are set against. */
export const RELEASE = "4aa4924";

export const ROOT = join(import.meta.dir, "../..");

/** The folder of the released game, with its dependencies installed. It is made from git the first time. */
export async function releasedRoot(): Promise<string> {
  const folder = join(ROOT, ".cache/bench", RELEASE);
  if (existsSync(folder)) return folder;
  const archive = await $`git archive ${RELEASE}`.cwd(ROOT).quiet().nothrow();
  if (archive.exitCode !== 0)
    throw new Error(`The bench needs commit ${RELEASE} from git. In a shallow clone, run: git fetch --unshallow`);
  // It gets its name last, so that one which was interrupted is not taken for whole.
  const unfinished = `${folder}-unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { recursive: true });
  await $`tar -x < ${archive.stdout}`.cwd(unfinished).quiet();
  await $`${process.execPath} install --frozen-lockfile`.cwd(unfinished).quiet();
  await rename(unfinished, folder);
  return folder;
}

/** Measures the same thing in both, one straight after the other. */
export async function inBoth(measure: (root: string) => number): Promise<Pair> {
  const released = await releasedRoot();
  return { now: measure(ROOT), released: measure(released) };
}

/** What a command printed. It throws if the command fails. */
export function outputOf(command: readonly string[]): { stdout: string; stderr: string } {
  const { success, stdout, stderr } = Bun.spawnSync([...command]);
  if (!success) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
  return { stdout: stdout.toString(), stderr: stderr.toString() };
}
