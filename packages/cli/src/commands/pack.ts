import { writeFile } from "node:fs/promises";
import { counted } from "@walkers-wake/engine";
import { readFolder } from "@walkers-wake/worlds/disk";
import { formatFileProblem, PACKED_EXTENSION } from "@walkers-wake/worlds/package";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { errorsOf, requireFolder } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printError, printJson } from "../output.ts";
import { cannotWrite } from "../write.ts";

async function pack(root: string, { out, json }: JsonOption & { out?: string }): Promise<void> {
  const read = readFolder(requireFolder(root));
  if (!read.value) throw new Failure(errorsOf({ root, ...read }));
  const { entry, files } = read.value;
  const { packFiles } = await import("@walkers-wake/worlds/packed");
  const packed = await packFiles(files);
  if (!packed.value) throw new Failure(packed.problems.map((problem) => formatFileProblem(root, problem)));
  const file = out ?? `${entry.id}${PACKED_EXTENSION}`;
  await writeFile(file, packed.value).catch(cannotWrite(file));
  const [bytes, warnings] = [packed.value.length, read.problems.length];
  if (json) return printJson({ id: entry.id, file, bytes, files: [...files.keys()], warnings });
  if (warnings > 0) printError(`It has ${counted(warnings, "warning")}: \`wake validate\` lists them.`);
  print(`Wrote ${file} (${Math.ceil(bytes / 1000)} kB). Players drop it on the game to install it.`);
}

export function addPack(program: Command): void {
  program
    .command("pack")
    .description("validate a world package, and write it as one file that players load in the browser")
    .argument("<dir>", "the package's folder")
    .option("--out <file>", `where to write it (default: <id>${PACKED_EXTENSION}, in the current folder)`)
    .option("--json", "print {id, file, bytes, files, warnings}")
    .action(pack);
}
