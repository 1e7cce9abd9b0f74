import { readStored } from "@walkers-wake/engine";
import { accumulate, type PastRun, type Profile, RUN_RECORD, rebuildProfile } from "@walkers-wake/progression";
import { FEAT_CATALOG, type WorldRegistry } from "@walkers-wake/worlds";
import { featsOpenIn } from "../mods/entry.ts";
import type { Database } from "./database.ts";
import { journeyIdOf } from "./journey-shelf.ts";
import { loadParser } from "./pack.ts";
import { NoAnswer } from "./patience.ts";
import { EVERY_KEY } from "./reading.ts";
import { unpackReplay } from "./replays.ts";

/** A profile from the run history and its replays, or null if there is no history. Rejects if storage cannot be read. */
export async function salvageProfile(
  database: Pick<Database, "all" | "get">,
  registry: WorldRegistry,
): Promise<Profile | null> {
  const { found, failed } = await database.all("records");
  if (failed.includes(EVERY_KEY)) throw new Error("The run history could not be read");
  if (found.size > 0) await loadParser();
  const runs: PastRun[] = [];
  for (const record of [...found.values()].flatMap((stored) => readStored(RUN_RECORD, stored).value ?? [])) {
    const replay = await database
      .get("replays", record.id)
      .then(unpackReplay)
      .catch((error) => (error instanceof NoAnswer ? Promise.reject(error) : null));
    const entry = registry.get(record.worldId);
    const earned = FEAT_CATALOG.filter(({ id }) => record.feats.includes(id));
    const { witness } = accumulate(replay?.recording.story.log ?? []);
    runs.push({ record, witness, feats: entry && entry.isMod === record.isMod ? featsOpenIn(entry) : earned });
  }
  // A record that cannot be read still holds its id, so that no new run overwrites it.
  const keys = [...found.keys(), ...failed];
  const lastOf = (ids: readonly unknown[]): number =>
    ids.reduce<number>((most, id) => Math.max(most, Number(id) || 0), 0);
  const last = lastOf(keys);
  const count = lastOf(keys.map(journeyIdOf));
  if (last + count === 0) return null;
  const profile = { ...rebuildProfile(runs), runs: last };
  return count === 0
    ? profile
    : (await import("../journey/recount.ts")).withJourneys(profile, [...found.values()], count);
}
