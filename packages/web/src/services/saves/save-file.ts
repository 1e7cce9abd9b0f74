import { checkSchema, type Path } from "@walkers-wake/engine";
import { profileSchema, runRecordSchema } from "@walkers-wake/progression";
import { formatProblem, parseJson, respell } from "@walkers-wake/worlds";
import * as z from "zod";
import { exportedModsSchema, importMods } from "../mods/transfer.ts";
import {
  FORMAT_VERSION,
  fitsWorld,
  isNewer,
  keptSchema,
  MOST_REPLAY_BYTES,
  readWorld,
  SLOTS,
  storedReplaySchema,
  storedWorldSchema,
  suspendedSchema,
} from "./formats.ts";
import { inflate } from "./pack.ts";
import { Refused } from "./refused.ts";

export const SAVE_FORMAT = "walkers-wake-save";
export const MOST_SAVE_BYTES = 256 * 2 ** 20;

const runId = z.string().regex(/^[1-9]\d*$/);

/** The database's stores, each as an object of its records by key. */
const saveFileSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  formatVersion: z.literal(FORMAT_VERSION),
  current: z.strictObject({
    profile: profileSchema,
    main: suspendedSchema.optional(),
    practice: suspendedSchema.optional(),
  }),
  records: z.record(runId, runRecordSchema),
  replays: z.record(runId, storedReplaySchema),
  worlds: z.record(z.string(), storedWorldSchema),
  kept: z.record(z.string(), keptSchema),
  mods: exportedModsSchema.default({}),
});

export type SaveFile = Readonly<z.output<typeof saveFileSchema>>;

function damaged(path: Path, message: string): Refused {
  return new Refused(
    `This save file is damaged. ${formatProblem({ severity: "error", path, message }).replace("error: ", "")}.`,
  );
}

/** What the schema cannot see: that the parts belong together, and that no replay has been altered. */
async function checkParts({ current, records, replays, worlds }: SaveFile): Promise<void> {
  const entries = new Map(Object.entries(worlds).map(([hash, record]) => [hash, readWorld(record, hash)]));
  for (const [hash, entry] of entries) if (!entry) throw damaged(["worlds", hash], "A world has been altered");
  for (const slot of SLOTS) {
    const suspended = current[slot];
    const entry = entries.get(suspended?.worldHash ?? "");
    if (suspended && !(entry && fitsWorld(suspended, entry.world)))
      throw damaged(["current", slot], "A suspended run does not match any of its worlds");
  }
  for (const [key, { id }] of Object.entries(records)) {
    if (id !== Number(key) || id > current.profile.runs)
      throw damaged(["records", key], "A run does not belong to the profile");
  }
  for (const [key, { data }] of Object.entries(replays)) {
    try {
      await inflate(Uint8Array.fromBase64(data), MOST_REPLAY_BYTES);
    } catch {
      throw damaged(["replays", key], "A replay has been altered");
    }
  }
}

/** Throws a `Refused` that says why, unless the whole file is sound. */
export async function parseSaveFile(file: Blob): Promise<SaveFile> {
  if (file.size > MOST_SAVE_BYTES)
    throw new Refused(`This file is larger than ${MOST_SAVE_BYTES / 2 ** 20} MiB, the most that a save may be.`);
  const {
    value: document,
    problems: [fault],
  } = parseJson(new Uint8Array(await file.arrayBuffer()), MOST_SAVE_BYTES);
  if (!document) throw new Refused(`This file is damaged, or is not a save. ${fault?.message} (line ${fault?.line}).`);
  const data = respell(document.data, saveFileSchema);
  if (!z.object({ format: z.literal(SAVE_FORMAT) }).safeParse(data).success)
    throw new Refused("This is not a Walker’s Wake save file.");
  if (isNewer(data)) throw new Refused("This save is from a newer version of the game. Open it there.");
  const {
    value,
    problems: [problem],
  } = checkSchema(saveFileSchema, data);
  if (!value) throw damaged(problem?.path ?? [], problem?.message ?? "");
  await checkParts(value);
  await importMods(value.mods);
  return value;
}
