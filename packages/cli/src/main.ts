#!/usr/bin/env bun
import { Command, CommanderError } from "commander";
import { addPlay } from "./commands/play.ts";
import { addReplay } from "./commands/replay.ts";
import { addScenario } from "./commands/scenario.ts";
import { addSim } from "./commands/sim.ts";
import { addWorlds } from "./commands/worlds.ts";
import { EXIT, Failure } from "./failure.ts";
import { printError } from "./output.ts";

const program = new Command("wake")
  .description("Play, test and inspect Walker's Wake.")
  .exitOverride()
  .showHelpAfterError();
for (const add of [addPlay, addWorlds, addScenario, addSim, addReplay]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.usage;
  } else if (error instanceof Failure) {
    for (const line of error.lines) printError(line);
    process.exitCode = EXIT.failed;
  } else {
    throw error;
  }
}
