import { under, type World } from "@walkers-wake/engine";
import { compileScenario, runScenario, type Scenario, type ScenarioResult } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { EXIT, Failure } from "../failure.ts";
import { resolveWorld } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printError, printJson } from "../output.ts";
import { formatPlaced, readJson } from "../read-json.ts";

function worldNamed(name: string): World | string {
  const found = resolveWorld(name);
  return typeof found === "string" ? found : found.world;
}

/** A file's valid scenarios. Its problems are printed, and any error fails the command. */
async function load(file: string): Promise<Scenario[]> {
  const document = await readJson(file);
  const { data } = document;
  const sources: unknown[] = Array.isArray(data) ? data : [data];
  if (sources.length === 0) throw new Failure(`${file}:1:1: error: The file holds no scenario`);
  return sources.flatMap((source, index) => {
    const { value, problems } = compileScenario(source, worldNamed);
    for (const line of formatPlaced(file, document.place(under(Array.isArray(data) ? [index] : [], problems))))
      printError(line);
    if (!value) process.exitCode = EXIT.failed;
    return value ?? [];
  });
}

function reportUnreadable(error: unknown): Scenario[] {
  if (!(error instanceof Failure)) throw error;
  for (const line of error.lines) printError(line);
  process.exitCode = EXIT.failed;
  return [];
}

function report({ name, passed, failures }: ScenarioResult): void {
  print(`${passed ? "pass" : "FAIL"}  ${name}`);
  for (const failure of failures) print(`      ${failure}`);
}

export function addScenario(program: Command): void {
  program
    .command("scenario")
    .description("run scenario files: rule tests written as data")
    .argument("<file...>", "JSON files, each with one scenario or an array of them")
    .option("--json", "print one line of JSON for each scenario")
    .action(async (files: string[], { json }: JsonOption) => {
      const tally = { passed: 0, failed: 0 };
      for (const file of files) {
        for (const result of (await load(file).catch(reportUnreadable)).map(runScenario)) {
          (json ? printJson : report)(result);
          tally[result.passed ? "passed" : "failed"]++;
        }
      }
      if (tally.failed > 0) process.exitCode = EXIT.failed;
      if (!json && tally.passed + tally.failed > 0) print(`${tally.passed} passed, ${tally.failed} failed`);
    });
}
