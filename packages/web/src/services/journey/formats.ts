// Players' saves hold these shapes: a change needs a default or a migration.
import { type Format, formatVersionField as formatVersion } from "@walkers-wake/engine";
import {
  ATLAS_LAYOUT,
  type Atlas,
  atlasSchema,
  journeyActionSchema,
  journeyStateSchema,
  setupSchema,
} from "@walkers-wake/journey";
import * as z from "zod";

const whole = z.int().min(0);
const actions = z.array(journeyActionSchema).readonly();

/** All that a Journey begins from, apart from its Atlas. */
const outsetSchema = z.strictObject({
  seed: z.string(),
  setup: setupSchema,
  /** The date, if it is a daily Journey. */
  daily: z.iso.date().optional(),
  /** Where its actions start, if the seed does not lead there: a position that was dealt afresh, or left by other rules. */
  origin: journeyStateSchema.optional(),
});

const logSchema = outsetSchema.extend({
  actions,
  /** How many hints have been shown. Undo takes none back. */
  hints: whole,
});

/** A Journey in progress, but for its actions, which are in pages. Its size does not depend on how many there are. */
const headSchema = z.strictObject({
  formatVersion,
  /** How far it has got, in words, for a page that has not loaded the Journey's code. */
  caption: z.string(),
  atlasHash: z.string(),
  log: logSchema.omit({ actions: true }),
  actionCount: whole,
  /** It goes on from here, even if its actions no longer lead here. */
  state: journeyStateSchema,
});

const pageSchema = z.strictObject({ formatVersion, actions });

/** `worlds` are the hashes of the stored versions that give its worlds their names and looks. */
const storedAtlasSchema = z.strictObject({ formatVersion, atlas: atlasSchema, worlds: z.array(z.string()) });

const recordingSchema = logSchema.extend({ finalHash: z.string() });

export type Outset = Readonly<z.output<typeof outsetSchema>>;
export type Log = Readonly<z.output<typeof logSchema>>;
export type Head = Readonly<z.output<typeof headSchema>>;
export type Page = Readonly<z.output<typeof pageSchema>>;
/** A Journey that is over. */
export type JourneyRecording = Readonly<z.output<typeof recordingSchema>>;

const STATE = { run: "state" } as const;

export const HEAD: Format<Head> = { schema: headSchema, layout: { log: { origin: STATE }, state: STATE } };
export const PAGE: Format<Page> = { schema: pageSchema, layout: { actions: ["action"] } };
export const STORED_ATLAS: Format<{ readonly atlas: Atlas; readonly worlds: readonly string[] }> = {
  schema: storedAtlasSchema,
  layout: { atlas: ATLAS_LAYOUT },
};
export const JOURNEY_RECORDING: Format<JourneyRecording> = {
  schema: recordingSchema,
  layout: { origin: STATE, actions: ["action"] },
};
