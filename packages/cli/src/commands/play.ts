import { buildSite, serveSite, siteProblems } from "@walkers-wake/web/site";
import { type Command, Option } from "commander";
import { Failure } from "../failure.ts";
import { type JsonOption, wholeNumber } from "../options.ts";
import { print, printJson } from "../output.ts";

const DEFAULT_PORT = 5173;

async function play({ port, json }: JsonOption & { port: number }): Promise<void> {
  const problems = siteProblems();
  if (problems.length > 0) throw new Failure(problems);
  const site = await buildSite();
  let url: string;
  try {
    url = `http://localhost:${serveSite(site, port).port}/`;
  } catch (error) {
    throw new Failure(
      `error: Cannot serve on port ${port}: ${(error as Error).message} Choose another with --port or PORT.`,
    );
  }
  if (json) printJson({ url });
  else print(`Walker's Wake is at ${url} (Ctrl+C stops it)`);
}

export function addPlay(program: Command): void {
  const port = new Option("--port <n>", "the port; 0 takes any free one").env("PORT").default(DEFAULT_PORT);
  program
    .command("play")
    .description("build the game and serve it on localhost")
    .addOption(port.argParser(wholeNumber(0, 65535)))
    .option("--json", "print the address as {url}")
    .action(play);
}
