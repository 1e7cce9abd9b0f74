import {
  culprit,
  FORMAT_VERSION,
  type Format,
  formatVersionField,
  type PlayerView,
  type SeenEvent,
  stampsSchema,
} from "@walkers-wake/engine";
import * as z from "zod";
import { gaugeSchema, gaugesOf } from "./gauges.ts";
import { COUNTERS, type Counter } from "./stats.ts";

const whole = z.int().min(0);

/** What a run's record says that its events cannot. */
export const runInfoSchema = z.strictObject({
  worldId: z.string().min(1),
  worldName: z.string(),
  seed: z.string(),
  depth: whole,
  /** The ids of the active unlocks. */
  unlocks: z.array(z.string()),
  /** The date, if it is a daily run. */
  daily: z.iso.date().optional(),
  /** How many hints have been shown. Undo takes none back. */
  hints: whole.optional(),
  /** A run of an installed world, which counts towards no feat but that world's own. */
  isMod: z.literal(true).optional(),
  /** A run with add-on packs is counted apart, and earns nothing. */
  packs: stampsSchema.optional(),
});

/** A counter that a record lacks is unknown, which is not the same as 0. */
const counters = Object.fromEntries(COUNTERS.map((name) => [name, whole.optional()])) as Record<
  Counter,
  z.ZodOptional<z.ZodInt>
>;

export const runRecordSchema = z.strictObject({
  formatVersion: formatVersionField,
  /** The profile's count of runs, this one included. */
  id: whole,
  ...runInfoSchema.shape,
  /** Milliseconds since 1970. */
  finishedAt: whole.max(8.64e15),
  outcome: z.enum(["won", "lost", "abandoned"]),
  /** "overrun", or what took the last HP. */
  lostTo: z.string().nullable(),
  turns: whole,
  /** From 1. */
  act: whole,
  finalResources: z
    .strictObject({ hp: whole, energy: whole, heat: whole, light: whole, brace: whole })
    .partial()
    .optional(),
  ...counters,
  /** The world's own counters, by name. */
  gauges: z.record(z.string(), gaugeSchema).optional(),
  /** The ids of the feats that it earned. */
  feats: z.array(z.string()),
});

export type RunInfo = Readonly<z.output<typeof runInfoSchema>>;
export type RunRecord = Readonly<z.output<typeof runRecordSchema>>;

export const RUN_RECORD: Format<RunRecord> = { schema: runRecordSchema, layout: "record" };

/** A run that is over. One that is still `playing` was abandoned. */
export interface EndedRun {
  readonly info: RunInfo;
  readonly finalState: PlayerView;
  readonly log: readonly SeenEvent[];
  readonly finishedAt: number;
}

/** "overrun", or what took the last HP. `last` is the event that ended the run. */
export function causeOfLoss({ lostTo }: PlayerView, last: SeenEvent | undefined): string | null {
  return lostTo === "hp" && last ? culprit(last.cause) : lostTo;
}

export function outcomeOf(status: PlayerView["status"]): RunRecord["outcome"] {
  return status === "won" || status === "lost" ? status : "abandoned";
}

export function toRecord(id: number, ended: EndedRun, counted: Readonly<Record<Counter, number>>): RunRecord {
  const { status, turn, act, hp, energy, heat, light, braceCharges } = ended.finalState;
  return {
    formatVersion: FORMAT_VERSION,
    id,
    ...ended.info,
    finishedAt: ended.finishedAt,
    outcome: outcomeOf(status),
    lostTo: causeOfLoss(ended.finalState, ended.log.at(-1)),
    turns: turn,
    act: act + 1,
    finalResources: { hp, energy, heat, light, brace: braceCharges },
    ...counted,
    ...gaugesOf(ended.finalState, ended.log),
    feats: [],
  };
}
