import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "./chromium.ts";

/** Runs a command in the repository's root, and says whether it succeeded. */
export async function run(command: string[], env: Record<string, string> = {}): Promise<boolean> {
  const cwd = join(import.meta.dir, "../..");
  const child = Bun.spawn(command, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "inherit", "inherit"] });
  return (await child.exited) === 0;
}

/** Chromium's path on this computer, installing it if need be. */
export function locateChromium(): Promise<string> {
  return findChromium({
    setting: process.env.CHROMIUM_PATH?.trim(),
    isRoot: process.getuid?.() === 0,
    downloadPath: chromium.executablePath(),
    which: (program) => Bun.which(program),
    run: (command) => run(command, { DEBIAN_FRONTEND: "noninteractive" }),
  });
}
