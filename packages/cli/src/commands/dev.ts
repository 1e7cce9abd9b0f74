import { watch } from "node:fs";
import { buildSite } from "@walkers-wake/web/site";
import type { Command } from "commander";
import { DevWorld } from "../dev-world.ts";
import { requireFolder } from "../find-world.ts";
import { printError } from "../output.ts";
import { portOption, type ServeOptions, serve } from "../serve.ts";

/** An editor saves in several steps, and may save several files at once. */
const SETTLE_MS = 80;

async function dev(path: string, options: ServeOptions): Promise<void> {
  const folder = requireFolder(path);
  const world = new DevWorld(folder);
  const site = await buildSite(undefined, true);
  let refreshed = world.refresh();
  let timer: Timer | undefined;
  const refresh = (): void => {
    refreshed = refreshed.then(() => world.refresh());
  };
  const watcher = watch(folder, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, SETTLE_MS);
  });
  // Only the server keeps the process alive, so a port that is taken ends it.
  watcher.on("error", ({ message }) => printError(`${folder}: error: ${message}`)).unref();
  await refreshed;
  serve("Your world", site, options, world.routes);
}

export function addDev(program: Command): void {
  program
    .command("dev")
    .description("serve the game with a world package; each save replays the run in progress under the new rules")
    .argument("[dir]", "the package's folder", ".")
    // Not the port of `wake play`: a browser keeps each port's saves apart.
    .addOption(portOption(5174))
    .option("--json", "print the address as {url}")
    .action(dev);
}
