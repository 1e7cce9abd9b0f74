import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { editorSchemas, packEditorSchemas } from "@walkers-wake/worlds/authoring";
import { gatherFolder } from "@walkers-wake/worlds/disk";
import { isPack } from "@walkers-wake/worlds/package";
import type { Command } from "commander";
import { requireFolder } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { cannotWrite } from "../write.ts";

/** The text of each JSON Schema, by its file name. */
export function schemaFiles(isForPack = false): [name: string, text: string][] {
  return Object.entries(isForPack ? packEditorSchemas() : editorSchemas()).map(([part, schema]) => [
    `${part}.schema.json`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
}

async function refresh(path: string, { json }: JsonOption): Promise<void> {
  const folder = requireFolder(path);
  const files = schemaFiles(isPack(gatherFolder(folder).value?.files ?? new Map()));
  for (const [name, text] of files) await writeFile(join(folder, name), text).catch(cannotWrite(join(folder, name)));
  const names = files.map(([name]) => name);
  if (json) printJson({ folder, files: names });
  else print(`Wrote ${names.join(", ")} to ${folder}.`);
}

export function addSchemas(program: Command): void {
  program
    .command("schemas")
    .description("write a package's JSON Schemas again, for this version of the game")
    .argument("[dir]", "a world package's folder", ".")
    .option("--json", "print {folder, files}")
    .action(refresh);
}
