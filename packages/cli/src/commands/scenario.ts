import { basename, dirname, join, resolve } from "node:path";
import { hasErrors } from "@walkers-wake/engine";
import { type JsonDocument, runScenario, type ScenarioResult } from "@walkers-wake/worlds";
import { PACKED_EXTENSION } from "@walkers-wake/worlds/package";
import type { Command } from "commander";
import { EXIT, Failure } from "../failure.ts";
import { kindOfPath, requireWorld } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printError, printJson } from "../output.ts";
import { formatPlaced, readJson, requireJson } from "../read-json.ts";
import { compileFile, scenarioFilesOf, type WorldLoader, worldLoader } from "../scenario-files.ts";

interface ScenarioFile {
  readonly file: string;
  read(): JsonDocument | Promise<JsonDocument>;
  readonly loadWorld: WorldLoader;
}

/** A package stands for every file in its `scenarios` folder. */
async function filesOf(path: string): Promise<ScenarioFile[]> {
  const isPacked = path.toLowerCase().endsWith(PACKED_EXTENSION);
  if (isPacked || kindOfPath(path) === "folder") {
    const home = await requireWorld(/[\\/]/.test(path) ? path : `./${path}`);
    const loadWorld = worldLoader(home, isPacked ? [] : [join(path, "scenarios"), "."]);
    const files = scenarioFilesOf(home).map(([name, bytes]) => ({ file: join(path, name), bytes }));
    if (files.length === 0) throw new Failure(`${path}: error: This package has no scenarios/*.json`);
    return files.map(({ file, bytes }) => ({ file, read: () => requireJson(file, bytes), loadWorld }));
  }
  const folder = dirname(path);
  const isInPackage = basename(resolve(folder)) === "scenarios" && kindOfPath(join(folder, "../cards.json")) === "file";
  const home = isInPackage ? await requireWorld(resolve(folder, "..")) : null;
  return [{ file: path, read: () => readJson(path), loadWorld: worldLoader(home, [folder, "."]) }];
}

/** Its problems are printed, and any error fails the command. */
async function run({ file, read, loadWorld }: ScenarioFile): Promise<ScenarioResult[]> {
  const { scenarios, problems } = await compileFile(await read(), loadWorld);
  for (const line of formatPlaced(file, problems)) printError(line);
  if (hasErrors(problems)) process.exitCode = EXIT.failed;
  return scenarios.map(runScenario);
}

function reportUnreadable(error: unknown): never[] {
  if (!(error instanceof Failure)) throw error;
  for (const line of error.lines) printError(line);
  process.exitCode = EXIT.failed;
  return [];
}

function report({ name, passed, failures, state }: ScenarioResult): void {
  print(`${passed ? "pass" : "FAIL"}  ${name}`);
  for (const failure of failures) print(`      ${failure}`);
  // A scenario's decks are empty unless written, so a turn's end often loses the run before the rule is reached.
  if (!passed && state.lostTo === "overrun")
    print('      The run was lost to an overrun, and nothing resolves after that. Does "playerDraw" need cards?');
}

export function addScenario(program: Command): void {
  program
    .command("scenario")
    .description("run scenario files: rule tests written as data")
    .argument("<file...>", "JSON files, each with one scenario or an array; or a package, for all of its own")
    .option("--json", "print one line of JSON for each scenario")
    .action(async (paths: string[], { json }: JsonOption) => {
      const tally = { passed: 0, failed: 0 };
      for (const path of paths) {
        for (const file of await filesOf(path).catch(reportUnreadable)) {
          for (const result of await run(file).catch(reportUnreadable)) {
            (json ? printJson : report)(result);
            tally[result.passed ? "passed" : "failed"]++;
          }
        }
      }
      if (tally.failed > 0) process.exitCode = EXIT.failed;
      if (!json && tally.passed + tally.failed > 0) print(`${tally.passed} passed, ${tally.failed} failed`);
    });
}
