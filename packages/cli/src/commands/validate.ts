import { join } from "node:path";
import { counted, warningAt } from "@walkers-wake/engine";
import { findWorld, parseJson, worldDataRegistry } from "@walkers-wake/worlds";
import { isShippedFolder } from "@walkers-wake/worlds/disk";
import { digest, type FileProblem, formatFileProblem, type WorldPackage } from "@walkers-wake/worlds/package";
import type { Command } from "commander";
import { EXIT, Failure } from "../failure.ts";
import { kindOfPath, openWorld, WORLD_HELP } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { compileFile, scenarioFilesOf, worldLoader } from "../scenario-files.ts";

/** A faulty scenario keeps nobody from playing, so here it is a warning. */
async function checkScenarios(root: string, world: WorldPackage): Promise<FileProblem[]> {
  const loadWorld = worldLoader(world, kindOfPath(root) === "folder" ? [join(root, "scenarios"), "."] : []);
  const found: FileProblem[] = [];
  for (const [file, bytes] of scenarioFilesOf(world)) {
    const parsed = parseJson(bytes);
    const { problems } = parsed.value ? await compileFile(parsed.value, loadWorld) : parsed;
    for (const problem of problems) found.push({ ...problem, severity: "warning", file });
  }
  return found;
}

/** What a mod claims that a shipped world already has. */
function checkClaims(root: string, { entry, files }: WorldPackage): FileProblem[] {
  const cards = [...files].find(([path]) => path.toLowerCase() === "cards.json");
  if (!cards || isShippedFolder(root)) return [];
  const taken = `A shipped world has the id "${entry.id}", so players cannot install this one. Choose another id`;
  const owned = entry.owns.flatMap((mechanic, index) => {
    const owner = [...worldDataRegistry.values()].find(({ id, owns }) => id !== entry.id && owns.includes(mechanic));
    return owner
      ? [
          warningAt(
            ["owns", index],
            `${owner.meta.name} owns "${mechanic}". A mod may use it freely: remove it from "owns"`,
          ),
        ]
      : [];
  });
  const problems = [...(findWorld(entry.id) ? [warningAt(["worldId"], taken)] : []), ...owned];
  return parseJson(cards[1]).value?.place(problems.map((problem) => ({ ...problem, file: cards[0] }))) ?? [];
}

async function validate(name: string, { json }: JsonOption): Promise<void> {
  const opened = await openWorld(name, { needsArt: true });
  if (typeof opened === "string") throw new Failure(opened);
  const { root, value, added } = opened;
  const id = added?.pack.id ?? value?.entry.id ?? null;
  const more = value ? [...(added ? [] : checkClaims(root, value)), ...(await checkScenarios(root, value))] : [];
  const problems = digest([...opened.problems, ...more]);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  if (!id) process.exitCode = EXIT.failed;
  if (json) return printJson({ valid: id !== null, id, errors, warnings, problems });
  for (const problem of problems) print(formatFileProblem(root, problem));
  print(`${id ? `${id} is valid` : "Not valid"}: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`);
}

export function addValidate(program: Command): void {
  program
    .command("validate")
    .description("report every error and warning in a world, each with its place and likely fix")
    .argument("[world]", WORLD_HELP, ".")
    .option("--json", "print {valid, id, errors, warnings, problems}")
    .action(validate);
}
