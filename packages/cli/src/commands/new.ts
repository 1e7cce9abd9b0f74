import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { foldName } from "@walkers-wake/worlds";
import { shippedSource, starterFiles } from "@walkers-wake/worlds/disk";
import { type PackageFiles, roleOf } from "@walkers-wake/worlds/package";
import { type Command, Option } from "commander";
import { Failure } from "../failure.ts";
import { kindOfPath, requireValid, requireWorld, WORLD_HELP, worldOf } from "../find-world.ts";
import { type Naming, namingOf } from "../naming.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { cannotWrite } from "../write.ts";
import { schemaFiles } from "./schemas.ts";

async function sourceOf(from: string): Promise<PackageFiles> {
  const opened = await requireValid(from);
  if (opened.added)
    throw new Failure(`${from}: error: This is an add-on pack. Copy its folder, and give the copy another "packId"`);
  const { entry, files } = worldOf(opened);
  return files.size > 0 ? files : shippedSource(entry);
}

interface NewOptions extends JsonOption {
  readonly from?: string;
  readonly extends?: string;
}

async function filesFor(
  { id, name }: Naming,
  { from, extends: base }: NewOptions,
): Promise<Map<string, string | Uint8Array>> {
  const { begin, beginPack, remix } = await import("@walkers-wake/workshop/remix");
  if (base !== undefined) {
    const world = foldName(base) === "journey" ? undefined : (await requireWorld(base)).entry.world;
    return new Map<string, string | Uint8Array>([...beginPack(id, name, world), ...schemaFiles(true)]);
  }
  const started = begin(starterFiles(), id, name);
  const guides = [...started].filter(([path]) => !roleOf(path));
  const world = from === undefined ? started : [...guides, ...remix(await sourceOf(from), id, name)];
  return new Map<string, string | Uint8Array>([...world, ...schemaFiles()]);
}

async function create(folder: string, options: NewOptions): Promise<void> {
  const { id, name } = await namingOf(folder);
  const kind = kindOfPath(folder);
  const present = kind === "folder" ? await readdir(folder).catch(cannotWrite(folder)) : [];
  if (kind === "file" || present.some((name) => !name.startsWith(".")))
    throw new Failure(`${folder}: error: This already exists and is not an empty folder. Nothing was written`);
  const files = await filesFor({ id, name }, options);
  for (const [path, text] of files) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true }).catch(cannotWrite(folder));
    await writeFile(file, text).catch(cannotWrite(file));
  }
  if (options.json) return printJson({ id, folder, files: [...files.keys()] });
  print(
    options.extends === undefined
      ? `Wrote the world "${id}" to ${folder}. Its README.md says what is where.`
      : `Wrote the add-on pack "${id}" to ${folder}. Its cards are in cards.json, and pack.json says where they go.`,
  );
  print(`Play it as you edit: wake dev ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}`);
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a small, complete world package to start from, or a remix of another")
    .argument("<dir>", "a new or empty folder, whose name becomes the world's name and id")
    .option("--from <world>", `remix this world, with its pictures: ${WORLD_HELP}`)
    .addOption(
      new Option("--extends <world>", "write an add-on pack for this world, or for: journey").conflicts("from"),
    )
    .option("--json", "print {id, folder, files}")
    .action(create);
}
