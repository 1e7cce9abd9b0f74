#!/usr/bin/env bun
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json";
import { addCards } from "./commands/cards.ts";
import { addDev } from "./commands/dev.ts";
import { addNew } from "./commands/new.ts";
import { addPack } from "./commands/pack.ts";
import { addPlay } from "./commands/play.ts";
import { addReplay } from "./commands/replay.ts";
import { addScenario } from "./commands/scenario.ts";
import { addSchemas } from "./commands/schemas.ts";
import { addSim } from "./commands/sim.ts";
import { addValidate } from "./commands/validate.ts";
import { addWorlds } from "./commands/worlds.ts";
import { EXIT, Failure } from "./failure.ts";
import { printError } from "./output.ts";

const program = new Command("wake")
  .description("Play Walker's Wake, and make, test and share worlds for it.")
  .version(manifest.version, "-v, --version")
  .exitOverride()
  .showHelpAfterError();
for (const add of [
  addPlay,
  addWorlds,
  addNew,
  addSchemas,
  addDev,
  addValidate,
  addCards,
  addScenario,
  addSim,
  addPack,
  addReplay,
])
  add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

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
