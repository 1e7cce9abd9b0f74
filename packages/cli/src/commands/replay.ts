import { errorAt, type Problem } from "@walkers-wake/engine";
import { JOURNEY_FORMAT } from "@walkers-wake/journey";
import { foldName } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { formatPlaced, readJson } from "../read-json.ts";
import { replayJourney, replayRun } from "../replays.ts";

function isJourney(data: unknown): boolean {
  return Object.entries(data ?? {}).some(
    ([key, value]) =>
      foldName(key) === "format" && typeof value === "string" && foldName(value) === foldName(JOURNEY_FORMAT),
  );
}

async function replay(file: string, { json }: JsonOption): Promise<void> {
  const document = await readJson(file);
  const failure = (problems: readonly Problem[]): Failure => new Failure(formatPlaced(file, document.place(problems)));
  const { value, problems } = (isJourney(document.data) ? replayJourney : replayRun)(document.data);
  if (!value) throw failure(problems);

  const { title, outcome, log, refused, hash, matches } = value;
  const verified = !refused && matches;
  if (json) printJson({ ...outcome, hash, verified, log: log.map(({ text }) => text) });
  else {
    print(`${title}, seed "${outcome.seed}"`);
    for (const { text, depth } of log) print("  ".repeat(depth) + text);
    if (verified) print(`The final hash matches, after ${outcome.actions} actions.`);
  }
  if (refused)
    throw failure([errorAt(["actions", refused.index], `This action was refused: ${refused.refusal.message}`)]);
  if (!verified) throw failure([errorAt(["finalHash"], `The final hash does not match: this run ends at ${hash}`)]);
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("replay a run or a Journey, check its final hash and print its log")
    .argument("<file>", "a replay, as the run summary downloads it")
    .option("--json", "print the outcome and the log as JSON")
    .action(replay);
}
