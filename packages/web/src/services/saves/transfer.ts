import { hashJson } from "@walkers-wake/engine";
import { runRecordSchema } from "@walkers-wake/progression";
import { storing } from "../mods/mods.ts";
import { exportMods, importMods } from "../mods/transfer.ts";
import type { Change, Database, Key, Store } from "./database.ts";
import { FORMAT_VERSION, type Kept, keptSchema, readWorld, storedReplaySchema } from "./formats.ts";
import { Refused } from "./refused.ts";
import { SAVE_FORMAT, type SaveFile } from "./save-file.ts";
import type { Saves } from "./saves.ts";

export async function listKept(database: Database): Promise<[Key, Kept][]> {
  return [...(await database.all("kept"))].flatMap(([key, record]) => {
    const kept = keptSchema.safeParse(record).data;
    return kept ? [[key, kept] as [Key, Kept]] : [];
  });
}

/** Everything as one file, with what has not reached storage. Saves that an import replaced are files of their own. */
export async function exportSaves({ database, profile, runs, mods }: Saves): Promise<string> {
  const kept = Object.fromEntries((await listKept(database)).filter(([, { reason }]) => reason === "unreadable"));
  // One unreadable record must not make the whole file unfit to import, so it goes among the kept ones.
  const sound = async (
    store: Store,
    isSound: (record: unknown, key: Key) => boolean,
  ): Promise<Record<Key, unknown>> => {
    const records = await database.all(store);
    for (const [key, record] of records) {
      if (isSound(record, key)) continue;
      kept[`${store} ${key}`] = {
        reason: "unreadable",
        at: Date.now(),
        name: `${store} ${key}`,
        text: JSON.stringify(record),
      };
      records.delete(key);
    }
    return Object.fromEntries(records);
  };
  const current = { ...Object.fromEntries(await database.all("current")), profile };
  const records = await sound("records", (record) => runRecordSchema.safeParse(record).success);
  const replays = await sound("replays", (record) => storedReplaySchema.safeParse(record).success);
  const worlds = await sound("worlds", (record, hash) => readWorld(record, String(hash)) !== null);
  for (const { entry } of Object.values(runs)) worlds[hashJson(entry.world)] = { formatVersion: FORMAT_VERSION, entry };
  return JSON.stringify({
    format: SAVE_FORMAT,
    formatVersion: FORMAT_VERSION,
    current,
    records,
    replays,
    worlds,
    kept,
    mods: await exportMods(mods.installed),
  });
}

/** Replaces everything with a file's contents, and keeps what was there. The page must then load again. */
export async function importSaves(saves: Saves, file: SaveFile): Promise<void> {
  const at = Date.now();
  const replaced: Kept = { reason: "replaced", at, name: "save", text: await exportSaves(saves) };
  const changesIn = (store: Store, keyOf: (key: string) => Key = String): Change[] =>
    Object.entries(file[store]).map(([key, value]) => ({ store, key: keyOf(key), value }));
  const changes = [
    ...[
      changesIn("current"),
      changesIn("worlds"),
      changesIn("kept"),
      (await importMods(file.mods)).map(storing),
      changesIn("records", Number),
      changesIn("replays", Number),
    ].flat(),
    { store: "kept", key: `replaced ${at}`, value: replaced } as const,
  ];
  if (!(await saves.database.replace(["current", "records", "replays", "worlds", "mods"], changes))) {
    throw new Refused("The save could not be stored here, so nothing was changed.");
  }
}
