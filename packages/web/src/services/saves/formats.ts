import {
  checkModifiers,
  checkState,
  FORMAT_VERSION,
  type Format,
  formatVersionField as formatVersion,
  hasErrors,
  hashJson,
  type World,
} from "@walkers-wake/engine";
import * as z from "zod";
import { PROGRESS_LAYOUT, type Progress, progressSchema } from "../run/story.ts";
import type { Change } from "./connection.ts";

/** The most that one stored replay may unpack to. */
export const MOST_REPLAY_BYTES = 32 * 2 ** 20;

export const SLOTS = ["main", "practice"] as const;
export type SlotName = (typeof SLOTS)[number];

const suspendedSchema = z.strictObject({ formatVersion, worldHash: z.string(), progress: progressSchema });

export const SUSPENDED: Format<Suspended> = { schema: suspendedSchema, layout: { progress: PROGRESS_LAYOUT } };

/** `data` is a packed `Recording` in that format, in base64. It is migrated as it is unpacked. */
export const storedReplaySchema = z.strictObject({
  formatVersion: z.int().min(1).max(FORMAT_VERSION),
  worldHash: z.string(),
  data: z.string(),
});

/** Something that was set aside and not thrown away: a record that could not be read, or the save that an import replaced. */
export const keptSchema = z.strictObject({
  reason: z.enum(["unreadable", "replaced"]),
  at: z.int().min(0).max(8.64e15),
  name: z.string(),
  text: z.string(),
});

export type Suspended = Readonly<z.output<typeof suspendedSchema>>;
export type Kept = Readonly<z.output<typeof keptSchema>>;

export function suspend(worldHash: string, progress: Progress): Suspended {
  return { formatVersion: FORMAT_VERSION, worldHash, progress };
}

/** Keeps something that cannot be read where it can be downloaded. */
export function keeping(name: string, original: unknown): Change {
  const kept: Kept = { reason: "unreadable", at: Date.now(), name, text: JSON.stringify(original) };
  return { store: "kept", key: `${name} ${hashJson(kept.text)}`, value: kept };
}

export function fitsWorld({ progress }: Suspended, world: World): boolean {
  const states = [progress.state, ...progress.undoable];
  return !hasErrors([
    ...states.flatMap((state) => checkState(world, state)),
    ...checkModifiers(world, progress.story.opening.modifiers),
  ]);
}
