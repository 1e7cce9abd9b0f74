import { writeFile } from "node:fs/promises";
import { counted } from "@walkers-wake/engine";
import { PACKED_EXTENSION } from "@walkers-wake/worlds/package";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { errorsOf, requireFolder } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printError, printJson } from "../output.ts";
import { packFolder } from "../pack-folder.ts";
import { cannotWrite } from "../write.ts";

async function pack(path: string, { out, json }: JsonOption & { out?: string }): Promise<void> {
  const root = requireFolder(path);
  const { value, problems } = await packFolder(root);
  if (!value) throw new Failure(errorsOf({ root, problems }));
  const { id, files, shrunk } = value;
  const file = out ?? `${id}${PACKED_EXTENSION}`;
  await writeFile(file, value.bytes).catch(cannotWrite(file));
  const [bytes, warnings] = [value.bytes.length, problems.length];
  if (json) return printJson({ id, file, bytes, files: [...files.keys()], shrunk, warnings });
  if (warnings > 0) printError(`It has ${counted(warnings, "warning")}: \`wake validate\` lists them.`);
  if (shrunk.length > 0) print(`Shrank its copy of ${shrunk.join(", ")}.`);
  print(`Wrote ${file} (${Math.ceil(bytes / 1000)} kB). Players drop it on the game to install it.`);
}

export function addPack(program: Command): void {
  program
    .command("pack")
    .description("validate a world or an add-on pack, and write it as one file that players load in the browser")
    .argument("[dir]", "the package's folder", ".")
    .option("--out <file>", `where to write it (default: <id>${PACKED_EXTENSION}, in the current folder)`)
    .option("--json", "print {id, file, bytes, files, shrunk, warnings}")
    .action(pack);
}
