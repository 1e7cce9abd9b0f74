import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { findWorld } from "@walkers-wake/worlds";
import type { Command } from "commander";
import { Failure } from "../failure.ts";
import { kindOfPath } from "../find-world.ts";
import type { JsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { cannotWrite } from "../write.ts";
import { schemaFiles } from "./schemas.ts";

/** A valid world, whose id and name are replaced as it is copied. */
const TEMPLATE = join(import.meta.dir, "../../template");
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

async function filesFor(id: string): Promise<Map<string, string>> {
  const name = id.replace(/(^|-)(.)/g, (_, dash: string, first: string) => `${dash && " "}${first.toUpperCase()}`);
  const files = new Map<string, string>();
  for (const path of [...new Bun.Glob("**/*").scanSync(TEMPLATE)].sort()) {
    const text = await Bun.file(join(TEMPLATE, path)).text();
    files.set(
      path,
      text.replace(/my-world|My World/g, (match) => (match === "my-world" ? id : name)),
    );
  }
  const manifest = { name: id, version: "0.1.0", description: `${name}, a world for Walker's Wake.`, private: true };
  files.set("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
  return new Map([...files, ...schemaFiles()]);
}

async function create(folder: string, { json }: JsonOption): Promise<void> {
  const id = idOf(folder);
  const kind = kindOfPath(folder);
  const present = kind === "folder" ? await readdir(folder).catch(cannotWrite(folder)) : [];
  if (kind === "file" || present.some((name) => !name.startsWith(".")))
    throw new Failure(`${folder}: error: This already exists and is not an empty folder. Nothing was written`);
  const files = await filesFor(id);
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
    .description("write a small, complete world package to start from")
    .argument("<dir>", "a new or empty folder, whose name becomes the world's id")
    .option("--json", "print {id, folder, files}")
    .action(create);
}
