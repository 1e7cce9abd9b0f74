import { readVersion, versionOf, type WorldEntry } from "@walkers-wake/worlds";
import * as z from "zod";
import { freshSeed } from "../run/seed.ts";
import type { Change, Key } from "../saves/connection.ts";
import type { Database } from "../saves/database.ts";
import { bytesOf } from "../saves/pack.ts";
import { patiently } from "../saves/patience.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Mod {
  readonly entry: WorldEntry;
  readonly version?: string;
  /** By path. A type comes from the file's own header, so that the browser never takes it for a page. */
  readonly files: Readonly<Record<string, { readonly size: number; readonly type: string }>>;
  /** Rejects if that file is lost. */
  read(path: string): Promise<Bytes>;
}

/** One that is all in memory. */
export interface NewMod extends Mod {
  readonly contents: ReadonlyMap<string, Bytes>;
}

/** The first release kept the files in the record, as Blobs. Such a mod has no `folder`. */
export interface StoredMod extends Mod {
  /** Each file is a record of its own, with this before its path, so starting the game reads none of them. */
  readonly folder?: string;
}

const headerSchema = z.looseObject({
  version: z.string().optional(),
  folder: z.string().optional(),
  files: z.record(z.string(), z.union([z.instanceof(Blob), z.object({ size: z.number(), type: z.string() })])),
});

export const NOT_STORED = "Nothing was changed: this browser’s storage is full or blocked.";

/** The list of add-on packs. Their records and files have keys that start so. */
export const PACKS_KEY = "add-on packs/";

/** No world's id has a slash. */
export function isFileKey(key: Key): boolean {
  return String(key).includes("/");
}

export function sizeOf({ files }: Pick<Mod, "files">): number {
  return Object.values(files).reduce((sum, { size }) => sum + size, 0);
}

export function recordOf({ entry, version, files }: Mod, folder: string): unknown {
  const sizes = Object.entries(files).map(([path, { size, type }]) => [path, { size, type }]);
  return { ...(versionOf(entry).record as object), version, folder, files: Object.fromEntries(sizes) };
}

/** Each installation has a folder of its own, so a run in progress can keep the pictures of the last. */
export function storingMod(mod: NewMod): { folder: string; changes: Change[] } {
  const { id } = mod.entry;
  const folder = `${id}/${freshSeed()}/`;
  // A view would be stored with all of the buffer that it lies in.
  const files = [...mod.contents].map(([path, bytes]) => [folder + path, bytes.slice()] as const);
  const records = [[id, recordOf(mod, folder)] as const, ...files];
  return { folder, changes: records.map(([key, value]) => ({ store: "mods", key, value })) };
}

export async function readFile(database: Pick<Database, "get">, key: string): Promise<Bytes> {
  const bytes = await database.get("mods", key);
  if (bytes instanceof Uint8Array) return bytes as Bytes;
  throw new Error(`${key} is lost`);
}

export function inFolder(
  database: Pick<Database, "get">,
  { entry, version, files }: Omit<Mod, "read">,
  folder: string,
): StoredMod {
  return { entry, version, files, folder, read: (path) => readFile(database, folder + path) };
}

/** Null unless the record is a playable mod. */
export function parseMod(database: Pick<Database, "get">, stored: unknown): StoredMod | null {
  const header = headerSchema.safeParse(stored).data;
  if (!header) return null;
  const { version, folder, files, ...record } = header;
  const entry = readVersion(record);
  if (!entry?.isMod) return null;
  if (folder !== undefined) return inFolder(database, { entry, version, files }, folder);
  return { entry, version, files, read: (path) => patiently(bytesOf(files[path] as Blob)) };
}

/** Rejects if any file is lost. */
export async function readWhole(mod: Mod): Promise<NewMod> {
  const contents = new Map<string, Bytes>();
  for (const path of Object.keys(mod.files)) contents.set(path, await mod.read(path));
  return { ...mod, contents };
}
