import { join } from "node:path";
import { chromium } from "@playwright/test";
import { type Build, findChromium } from "./chromium.ts";
import type { Machine } from "./machine.ts";

/** Runs a command in the repository's root, and says whether it succeeded. */
export async function run(command: string[], env: Record<string, string> = {}): Promise<boolean> {
  const cwd = join(import.meta.dir, "../..");
  const child = Bun.spawn(command, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "inherit", "inherit"] });
  return (await child.exited) === 0;
}

export function freePort(): number {
  using server = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: () => new Response() });
  return server.port as number;
}

export const THIS_MACHINE: Machine = {
  isRoot: process.getuid?.() === 0,
  which: (program) => Bun.which(program),
  run: (command) => run(command, { DEBIAN_FRONTEND: "noninteractive" }),
};

/** Chromium's path on this computer, installing it if need be. */
export function locateChromium(build?: Build): Promise<string> {
  const setting = process.env.CHROMIUM_PATH?.trim();
  return findChromium({ ...THIS_MACHINE, setting, downloadPath: chromium.executablePath() }, build);
}
