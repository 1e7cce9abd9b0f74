import { checkSchema, FORMAT_VERSION, isNewer, type Path, type Problem, readStored } from "@walkers-wake/engine";
import { PROFILE, type Profile, RUN_RECORD } from "@walkers-wake/progression";
import { formatCause, parseJson, readVersion, respell, STORED_WORLD } from "@walkers-wake/worlds";
import * as z from "zod";
import { decodeDraft, type NewDraft } from "../drafts/import.ts";
import { sortJourneys } from "../journey/import.ts";
import { importMod } from "../mods/import.ts";
import type { NewMod } from "../mods/stored.ts";
import { importPacks } from "../packs/import.ts";
import type { Change, Store } from "./connection.ts";
import { SAVE_FORMAT } from "./export.ts";
import { fitsWorld, keeping, keptSchema, MOST_REPLAY_BYTES, SLOTS, SUSPENDED, storedReplaySchema } from "./formats.ts";
import { atlasKey, journeyIdOf } from "./journey-shelf.ts";
import { bytesOf, inflate } from "./pack.ts";
import { Refused } from "./refused.ts";
import { withWholeRuns } from "./run-shelf.ts";

export const MOST_SAVE_BYTES = 256 * 2 ** 20;

const store = z.record(z.string(), z.unknown());

/** The database's stores, each as an object of its records by key. Each record has its own format version. */
const envelopeSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  formatVersion: z.int().min(1).max(FORMAT_VERSION),
  current: store,
  records: store,
  replays: store,
  worlds: store,
  kept: store,
  mods: store.default({}),
  packs: z.array(z.unknown()).default([]),
  drafts: store.default({}),
});

/** The same with today's records in it, which gives the spelling of every field. */
const spellingSchema = envelopeSchema.extend({
  current: z.object({ profile: PROFILE.schema, main: SUSPENDED.schema, practice: SUSPENDED.schema }),
  records: z.record(z.string(), RUN_RECORD.schema),
  replays: z.record(z.string(), storedReplaySchema),
  worlds: z.record(z.string(), STORED_WORLD.schema),
  kept: z.record(z.string(), keptSchema),
});

type Envelope = z.output<typeof envelopeSchema>;

export interface SaveFile {
  readonly profile: Profile;
  /** The name of the world of its run in progress. */
  readonly suspended: string | undefined;
  /** How far its Journey in progress has got. */
  readonly journey: string | undefined;
  /** Its sound records as they were stored, and its damaged parts as kept ones. */
  readonly changes: readonly Change[];
  readonly mods: readonly NewMod[];
  /** Its worlds and its add-on packs together. The packs are among `changes`. */
  readonly modCount: number;
  readonly drafts: readonly NewDraft[];
  /** What is wrong with each damaged part. */
  readonly faults: readonly string[];
}

function damaged(under: Path, [problem]: readonly Problem[]): Refused {
  const [path, message] = [[...under, ...(problem?.path ?? [])], problem?.message ?? ""];
  const cause = formatCause({ path, message });
  return new Refused(`This save file is damaged. ${cause}.`);
}

async function readEnvelope(file: Blob): Promise<Envelope> {
  if (file.size > MOST_SAVE_BYTES)
    throw new Refused(`This file is larger than ${MOST_SAVE_BYTES / 2 ** 20} MiB, the most that a save may be.`);
  const bytes = await bytesOf(file).catch(() => Promise.reject(new Refused("This file could not be read.")));
  const {
    value: document,
    problems: [fault],
  } = parseJson(bytes, MOST_SAVE_BYTES);
  if (!document) throw new Refused(`This file is damaged, or is not a save. ${fault?.message} (line ${fault?.line}).`);
  const data = respell(document.data, spellingSchema);
  if (!z.object({ format: z.literal(SAVE_FORMAT) }).safeParse(data).success)
    throw new Refused("This is not a Walker’s Wake save file.");
  if (isNewer(data)) throw new Refused("This save is from a newer version of the game. Reload the page to update.");
  const { value, problems } = checkSchema(envelopeSchema, data);
  if (!value) throw damaged([], problems);
  return value;
}

async function isSoundReplay(record: unknown): Promise<boolean> {
  try {
    await inflate(Uint8Array.fromBase64(storedReplaySchema.parse(record).data), MOST_REPLAY_BYTES);
    return true;
  } catch {
    return false;
  }
}

/** Throws a `Refused` that says why, unless it is a save with a sound profile. Any other part may be damaged. */
export async function parseSaveFile(file: Blob): Promise<SaveFile> {
  const envelope = await readEnvelope(file);
  const { records, replays, worlds, kept, mods: packages } = envelope;
  // An earlier release exports a later one's runs as it finds them, in parts.
  const current = Object.fromEntries(withWholeRuns(new Map(Object.entries(envelope.current))));
  const { value: profile, problems } = readStored(PROFILE, current.profile);
  if (!profile) throw damaged(["current", "profile"], problems);
  const changes: Change[] = [{ store: "current", key: "profile", value: current.profile }];
  const faults: string[] = [];
  const setAside = (name: string, value: unknown, fault: string): void => {
    changes.push(keeping(name, value));
    faults.push(fault);
  };
  const sort = (into: Store, key: string, value: unknown, isSound: boolean, fault: string): void => {
    const isRunId = (into === "records" || into === "replays") && !journeyIdOf(key);
    if (!isSound || (isRunId && !/^[1-9]\d*$/.test(key))) setAside(`${into} ${key}`, value, fault);
    else changes.push({ store: into, key: isRunId ? Number(key) : key, value });
  };

  const entries = new Map(
    Object.entries(worlds)
      .filter(([key]) => !key.startsWith(atlasKey("")))
      .map(([hash, record]) => [hash, readVersion(record, hash)]),
  );
  for (const [hash, entry] of entries) sort("worlds", hash, worlds[hash], entry !== null, "A world has been altered.");
  for (const slot of SLOTS.filter((name) => name in current)) {
    const run = readStored(SUSPENDED, current[slot]).value;
    const entry = run && entries.get(run.worldHash);
    const fault = run ? "A suspended run does not match any of its worlds." : "A suspended run cannot be read.";
    sort("current", slot, current[slot], Boolean(entry && fitsWorld(run, entry.world)), fault);
  }
  for (const [key, record] of Object.entries(records).filter(([key]) => !journeyIdOf(key))) {
    const id = readStored(RUN_RECORD, record).value?.id;
    const fault = id === undefined ? `Run ${key} cannot be read.` : `Run ${key} does not belong to the profile.`;
    sort("records", key, record, id === Number(key) && id <= profile.runs, fault);
  }
  for (const [key, record] of Object.entries(replays))
    sort(
      "replays",
      key,
      record,
      await isSoundReplay(record),
      `The replay of ${journeyIdOf(key) ? key : `run ${key}`} has been altered.`,
    );
  for (const [key, record] of Object.entries(kept))
    sort("kept", key, record, keptSchema.safeParse(record).success, "A kept record has been altered.");
  const journey = sortJourneys(envelope, profile, { sort, setAside });
  const packs = importPacks(envelope.packs, setAside);
  changes.push(...packs.changes);
  const mods: NewMod[] = [];
  for (const [id, files] of Object.entries(packages)) {
    const mod = await importMod(id, files);
    if (typeof mod === "string") setAside(`mods ${id}`, files, `The mod “${id}” is not valid: ${mod}.`);
    else mods.push(mod);
  }
  const drafts = Object.entries(envelope.drafts).flatMap(([id, exported]) => {
    const draft = decodeDraft(id, exported);
    if (!draft) setAside(`drafts ${id}`, exported, "A Workshop draft has been altered.");
    return draft ?? [];
  });
  const main = changes.find((change) => change.store === "current" && change.key === "main");
  const suspended = readStored(SUSPENDED, main?.value).value?.progress.story.info.worldName;
  return { profile, suspended, journey, changes, mods, modCount: mods.length + packs.count, drafts, faults };
}
