import { FORMAT_VERSION, readStored } from "@walkers-wake/engine";
import { PROFILE, type Profile } from "@walkers-wake/progression";
import { exportDrafts } from "../drafts/store.ts";
import { exportMods } from "../mods/export.ts";
import type { Key } from "./connection.ts";
import { type Kept, keptSchema } from "./formats.ts";
import { journeyIdOf } from "./journey-shelf.ts";
import { withWholeRuns } from "./run-shelf.ts";
import type { Saves } from "./saves.ts";
import { storingWorld, suspendedOf } from "./storing.ts";

export const SAVE_FORMAT = "walkers-wake-save";

export function keptIn(records: ReadonlyMap<Key, unknown>): [Key, Kept][] {
  return [...records].flatMap(([key, record]) => {
    const kept = keptSchema.safeParse(record).data;
    return kept ? [[key, kept] as [Key, Kept]] : [];
  });
}

/** Whether a record is of a run or a Journey that the profile has not counted. */
function isAfter({ runs, journeys }: Profile, key: Key): boolean {
  const journey = journeyIdOf(key);
  return journey === undefined ? Number(key) > runs : journey > journeys.count;
}

interface Exported {
  readonly text: string;
  /** False if storage would not give up some part, which is then left out. */
  readonly isWhole: boolean;
}

/**
 * Everything as one file, with what has not reached storage. Records go as they were stored, and are checked on import.
 * No fault in storage stops it, and it loads no more code, so it works wherever the page does.
 */
export async function exportSaves({ database, profile, runs, journeys, mods }: Saves): Promise<Exported> {
  const [current, records, replays, worlds, kept, files, workshop] = await Promise.all([
    database.all("current"),
    database.all("records"),
    database.all("replays"),
    database.all("worlds"),
    database.all("kept"),
    exportMods(mods),
    exportDrafts(),
  ]);
  // A page that is cut off from the stored save gives that save, unless it has something of its own to lose.
  const isCutOff = database.trouble === "stale" || database.trouble === "unread";
  if (!isCutOff || database.hasUnsaved || !readStored(PROFILE, current.found.get("profile") ?? profile).value) {
    current.found.set("profile", profile);
    for (const saved of Object.values(runs)) current.found.set(saved.slot, suspendedOf(saved));
    for (const { store, key, value } of [...Object.values(runs).map(storingWorld), ...journeys.changes])
      (store === "worlds" ? worlds : current).found.set(key, value);
    for (const { found } of isCutOff ? [records, replays] : [])
      for (const id of found.keys()) if (isAfter(profile, id)) found.delete(id);
  }
  const text = JSON.stringify({
    format: SAVE_FORMAT,
    formatVersion: FORMAT_VERSION,
    current: { profile, ...Object.fromEntries(withWholeRuns(current.found)) },
    records: Object.fromEntries(records.found),
    replays: Object.fromEntries(replays.found),
    worlds: Object.fromEntries(worlds.found),
    // A save that an import replaced is a file of its own.
    kept: Object.fromEntries(keptIn(kept.found).filter(([, { reason }]) => reason === "unreadable")),
    mods: files.mods,
    ...(files.packs.length > 0 && { packs: files.packs }),
    ...(Object.keys(workshop.drafts).length > 0 && { drafts: workshop.drafts }),
  });
  const isRead = [current, records, replays, worlds, kept].every(({ failed }) => failed.length === 0);
  return { text, isWhole: isRead && files.isWhole && workshop.isWhole };
}
