// Runs the browser tests on dist/. Arguments go to `playwright test`.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium, NoChromium } from "./chromium.ts";

const cwd = join(import.meta.dir, "../..");

async function run(command: string[], env: Record<string, string> = {}): Promise<boolean> {
  const child = Bun.spawn(command, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "inherit", "inherit"] });
  return (await child.exited) === 0;
}

function freePort(): number {
  using server = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: () => new Response() });
  return server.port as number;
}

try {
  const browser = await findChromium({
    setting: process.env.CHROMIUM_PATH?.trim(),
    isRoot: process.getuid?.() === 0,
    downloadPath: chromium.executablePath(),
    which: (program) => Bun.which(program),
    run: (command) => run(command, { DEBIAN_FRONTEND: "noninteractive" }),
  });
  const command = ["bun", "x", "--bun", "playwright", "test", "--config", "packages/web", ...process.argv.slice(2)];
  process.exitCode = (await run(command, { CHROMIUM_PATH: browser, WAKE_TEST_PORT: String(freePort()) })) ? 0 : 1;
} catch (error) {
  if (!(error instanceof NoChromium)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
