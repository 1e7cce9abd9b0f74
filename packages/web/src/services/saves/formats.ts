import {
  checkModifiers,
  checkState,
  checkWorld,
  deepFreeze,
  hasErrors,
  hashJson,
  MECHANICS,
  type World,
  worldSchema,
} from "@walkers-wake/engine";
import { featsSchema, metaSchema, themeSchema, type WorldEntry } from "@walkers-wake/worlds";
import * as z from "zod";
import { progressSchema } from "../run/story.ts";

/** Whatever a released version stored must open in every later one: raising this needs a migration, and its test. */
export const FORMAT_VERSION = 1;

/** The most that one stored replay may unpack to. */
export const MOST_REPLAY_BYTES = 32 * 2 ** 20;

const formatVersion = z.literal(FORMAT_VERSION);

export const SLOTS = ["main", "practice"] as const;
export type SlotName = (typeof SLOTS)[number];

/** One version of a world. Its key is the hash of its rules. */
export const storedWorldSchema = z.strictObject({
  formatVersion,
  entry: z.strictObject({
    id: z.string(),
    world: worldSchema,
    meta: metaSchema,
    theme: themeSchema,
    feats: featsSchema.readonly(),
    owns: z.array(z.enum(MECHANICS)).readonly(),
    assets: z.record(z.string(), z.string()),
    isMod: z.literal(true).optional(),
  }),
});

export const suspendedSchema = z.strictObject({ formatVersion, worldHash: z.string(), progress: progressSchema });

/** `data` is a packed `Recording`, in base64. */
export const storedReplaySchema = z.strictObject({ formatVersion, worldHash: z.string(), data: z.string() });

/** Something that was set aside and not thrown away: a record that could not be read, or the save that an import replaced. */
export const keptSchema = z.strictObject({
  reason: z.enum(["unreadable", "replaced"]),
  at: z.int().min(0).max(8.64e15),
  name: z.string(),
  text: z.string(),
});

export type Suspended = Readonly<z.output<typeof suspendedSchema>>;
export type Kept = Readonly<z.output<typeof keptSchema>>;

export function isNewer(record: unknown): boolean {
  return z.object({ formatVersion: z.number().gt(FORMAT_VERSION) }).safeParse(record).success;
}

/** Null unless the record is a playable world with that hash. */
export function readWorld(record: unknown, hash: string): WorldEntry | null {
  const entry = storedWorldSchema.safeParse(record).data?.entry;
  return entry && hashJson(entry.world) === hash && !hasErrors(checkWorld(entry.world)) ? deepFreeze(entry) : null;
}

export function fitsWorld({ progress }: Suspended, world: World): boolean {
  const states = [progress.state, ...progress.undoable];
  return !hasErrors([
    ...states.flatMap((state) => checkState(world, state)),
    ...checkModifiers(world, progress.story.opening.modifiers),
  ]);
}
