import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { findWorld } from "@walkers-wake/worlds";
import { shippedSource, starterFiles } from "@walkers-wake/worlds/disk";
import { type PackageFiles, roleOf } from "@walkers-wake/worlds/package";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { kindOfPath, requireWorld, WORLD_HELP } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { cannotWrite } from "../write.ts";
import { schemaFiles } from "./schemas.ts";

const LONGEST_ID = 40;

function idOf(folder: string): string {
  const plain = basename(resolve(folder))
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "");
  const id = (plain.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
  const refuse = (why: string): Failure =>
    new Failure(`${folder}: error: The folder's name becomes the world's id, ${why}`);
  if (id === "") throw refuse("so it needs a letter from a to z, or a digit");
  if (id.length > LONGEST_ID) throw refuse(`which has at most ${LONGEST_ID} characters`);
  if (findWorld(id)) throw refuse(`and a shipped world has the id "${id}". Choose another`);
  return id;
}

async function sourceOf(from: string): Promise<PackageFiles> {
  const { entry, files } = await requireWorld(from);
  return files.size > 0 ? files : shippedSource(entry);
}

async function filesFor(id: string, from: string | undefined): Promise<Map<string, string | Uint8Array>> {
  const { begin, remix } = await import("@walkers-wake/workshop/remix");
  const name = id.replace(/(^|-)(.)/g, (_, dash: string, first: string) => `${dash && " "}${first.toUpperCase()}`);
  const started = begin(starterFiles(), id, name);
  const guides = [...started].filter(([path]) => !roleOf(path));
  const world = from === undefined ? started : [...guides, ...remix(await sourceOf(from), id, name)];
  return new Map<string, string | Uint8Array>([...world, ...schemaFiles()]);
}

async function create(folder: string, { from, json }: JsonOption & { from?: string }): Promise<void> {
  const id = idOf(folder);
  const kind = kindOfPath(folder);
  const present = kind === "folder" ? await readdir(folder).catch(cannotWrite(folder)) : [];
  if (kind === "file" || present.some((name) => !name.startsWith(".")))
    throw new Failure(`${folder}: error: This already exists and is not an empty folder. Nothing was written`);
  const files = await filesFor(id, from);
  for (const [path, text] of files) {
    const file = join(folder, path);
    await mkdir(dirname(file), { recursive: true }).catch(cannotWrite(folder));
    await writeFile(file, text).catch(cannotWrite(file));
  }
  if (json) return printJson({ id, folder, files: [...files.keys()] });
  print(`Wrote the world "${id}" to ${folder}. Its README.md says what is where.`);
  print(`Play it as you edit: wake dev ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}`);
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a small, complete world package to start from, or a remix of another")
    .argument("<dir>", "a new or empty folder, whose name becomes the world's id")
    .option("--from <world>", `remix this world, with its pictures: ${WORLD_HELP}`)
    .option("--json", "print {id, folder, files}")
    .action(create);
}
