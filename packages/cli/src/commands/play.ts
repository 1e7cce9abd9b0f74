import { buildSite, siteProblems } from "@walkers-wake/web/site";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { portOption, type ServeOptions, serve } from "../serve.ts";

async function play(options: ServeOptions): Promise<void> {
  const problems = siteProblems();
  if (problems.length > 0) throw new Failure(problems);
  serve("Walker's Wake", await buildSite(), options);
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("build the game and serve it on localhost")
    .addOption(portOption(5173))
    .option("--json", "print the address as {url}")
    .action(play);
}
