import { hashJson } from "@walkers-wake/engine";
import { NEW_PROFILE, type Profile, profileSchema, rebuildProfile, runRecordSchema } from "@walkers-wake/progression";
import { FEAT_CATALOG, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import type { Progress } from "../run/story.ts";
import type { Change, Database } from "./database.ts";
import { fitsWorld, isNewer, type Kept, readWorld, SLOTS, type SlotName, suspendedSchema } from "./formats.ts";

export interface Resumable {
  readonly entry: WorldEntry;
  readonly progress: Progress;
}

export interface Loaded {
  readonly profile: Profile;
  readonly slots: Partial<Record<SlotName, Resumable>>;
  /** What the player should be told of it. */
  readonly notices: string[];
}

/** The version of a world with that hash: today's, or else one that was stored with a run. */
export async function findVersion(
  database: Database,
  registry: WorldRegistry,
  worldId: string,
  hash: string,
): Promise<WorldEntry | null> {
  const current = registry.get(worldId);
  return current && hashJson(current.world) === hash ? current : readWorld(await database.get("worlds", hash), hash);
}

/** Moves a record that cannot be read to where it can be exported. */
function setAside(name: string, original: unknown): Change[] {
  const kept: Kept = { reason: "unreadable", at: Date.now(), name, text: JSON.stringify(original) };
  return [
    { store: "kept", key: `${name} ${hashJson(kept.text)}`, value: kept },
    { store: "current", key: name, value: undefined },
  ];
}

async function salvageProfile(database: Database): Promise<Profile> {
  const stored = await database.all("records");
  const records = [...stored.values()].flatMap((record) => runRecordSchema.safeParse(record).data ?? []);
  // A record that cannot be read still holds its id, so that no new run overwrites it.
  return { ...rebuildProfile(records, FEAT_CATALOG), runs: Number([...stored.keys()].at(-1) ?? 0) };
}

function versionNotice(registry: WorldRegistry, entry: WorldEntry): string[] {
  if (registry.get(entry.id) === entry) return [];
  const what = registry.has(entry.id) ? "has changed" : "is no longer in the game";
  return [`${entry.meta.name} ${what}. Your run goes on in the version that it started in.`];
}

/** Reads the profile and the suspended runs, and nothing that grows with the history. */
export async function load(database: Database, registry: WorldRegistry): Promise<Loaded> {
  const current = await database.all("current");
  if ([...current.values()].some(isNewer)) database.stop("newer");
  const repairs: Change[] = [];
  const notices: string[] = [];

  const stored = current.get("profile");
  let profile = stored === undefined ? NEW_PROFILE : profileSchema.safeParse(stored).data;
  if (!profile) {
    profile = await salvageProfile(database);
    repairs.push(...setAside("profile", stored), { store: "current", key: "profile", value: profile });
    notices.push(
      "Your profile could not be read. It was rebuilt from your run history, with every fragment refunded. The original is kept in Save data.",
    );
  }

  const slots: Loaded["slots"] = {};
  for (const slot of SLOTS.filter((name) => current.has(name))) {
    const suspended = suspendedSchema.safeParse(current.get(slot)).data;
    const entry =
      suspended && (await findVersion(database, registry, suspended.progress.story.info.worldId, suspended.worldHash));
    if (suspended && entry && fitsWorld(suspended, entry.world)) {
      slots[slot] = { entry, progress: suspended.progress };
      notices.push(...versionNotice(registry, entry));
    } else {
      repairs.push(...setAside(slot, current.get(slot)));
      notices.push(
        `Your suspended run ${suspended && !entry ? "is missing its world" : "could not be read"}. The original is kept in Save data.`,
      );
    }
  }
  // Over a newer game's save these stay in memory, where an export finds them, and the save itself is untouched.
  await database.write(repairs);
  return { profile, slots, notices: database.trouble === "newer" ? [] : notices };
}
