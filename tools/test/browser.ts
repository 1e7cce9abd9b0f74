// Runs the browser tests on dist/. Arguments go to `playwright test`.
import { NoChromium } from "./chromium.ts";
import { freePort, locateChromium, run } from "./host.ts";

try {
  const browser = await locateChromium("chromium-headless-shell");
  const command = ["bun", "x", "--bun", "playwright", "test", "--config", "packages/web", ...process.argv.slice(2)];
  process.exitCode = (await run(command, { CHROMIUM_PATH: browser, WAKE_TEST_PORT: String(freePort()) })) ? 0 : 1;
} catch (error) {
  if (!(error instanceof NoChromium)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
