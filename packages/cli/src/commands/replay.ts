import {
  errorAt,
  hasHash,
  hashState,
  narrate,
  type Problem,
  parseReplay,
  playBack,
  playerEvents,
  replaySchema,
} from "@walkers-wake/engine";
import { respell } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { formatPlaced, readJson } from "../read-json.ts";

async function replay(file: string, { json }: JsonOption): Promise<void> {
  const document = await readJson(file);
  const failure = (problems: readonly Problem[]): Failure => new Failure(formatPlaced(file, document.place(problems)));
  const { value: run, problems } = parseReplay(respell(document.data, replaySchema));
  if (!run) throw failure(problems);

  const { world, seed, actions, finalHash } = run;
  const { undealt, state, events, refused } = playBack(run);
  const log = playerEvents(world, undealt, events).flatMap((event) => {
    const text = narrate(world, event);
    return text === null ? [] : [{ text, isHeading: event.type === "TurnStarted" }];
  });
  const matches = hasHash(state, finalHash);
  const hash = matches ? finalHash : hashState(state);
  const verified = !refused && matches;
  if (json) {
    const { status, lostTo, turn } = state;
    printJson({
      world: world.id,
      seed,
      actions: actions.length,
      status,
      lostTo,
      turn,
      hash,
      verified,
      log: log.map(({ text }) => text),
    });
  } else {
    print(`${world.id}, seed "${seed}"`);
    for (const { text, isHeading } of log) print(isHeading ? text : `  ${text}`);
    if (verified) print(`The final hash matches, after ${actions.length} actions.`);
  }
  if (refused)
    throw failure([errorAt(["actions", refused.index], `This action was refused: ${refused.refusal.message}`)]);
  if (!verified) throw failure([errorAt(["finalHash"], `The final hash does not match: this run ends at ${hash}`)]);
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("replay a run, check its final hash and print its log")
    .argument("<file>", "a replay, as the run summary downloads it")
    .option("--json", "print the outcome and the log as JSON")
    .action(replay);
}
