// Players' saves hold these shapes: a change needs a default or a migration.
import { countField, type GameState, nameField, stateSchema } from "@walkers-wake/engine";
import * as z from "zod";
import { WAKE_STAGE } from "./limits.ts";
import { REWORKS, stepSchema } from "./steps.ts";

export const names = z.array(nameField).max(1000).readonly();
const whole = z.int().min(0);

export const setupSchema = z.strictObject({
  depth: countField.default(0),
  /** The starter decks to choose from. With none, it is all of them. */
  decks: names.default([]),
  /** The cards and Keepsakes that are never offered. */
  locked: names.default([]),
});

export const doorSchema = z.strictObject({
  world: nameField,
  omens: names,
  /** The scene on the way, `encounter` for one that is not yet known, or null at the first Door. */
  stop: nameField.nullable(),
});

const doors = z.array(doorSchema).readonly();

const questionSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("deck"), options: names }),
  /** The options are places among the scene's own. */
  z.strictObject({ kind: z.literal("scene"), scene: nameField, options: z.array(whole).readonly() }),
  /** The only question that may be passed. With `canSwap`, something that is carried may be left, and nothing is paid. */
  z.strictObject({
    kind: z.literal("offer"),
    from: z.enum(["bag", "walker", "memory", "scene"]),
    options: names,
    price: whole,
    canSwap: z.boolean(),
  }),
  z.strictObject({ kind: z.literal("rework"), how: z.enum(REWORKS), options: names }),
  z.strictObject({ kind: z.literal("door"), options: doors }),
  /** A stop is over. Its one option is the Door that was chosen, and leads in. */
  z.strictObject({ kind: z.literal("enter"), options: doors }),
]);

const statusField = z.enum(["playing", "won", "lost", "aborted"]);

/** All of a Journey that is open to its player, apart from the run in its present world. */
const factsSchema = z.strictObject({
  status: statusField,
  setup: setupSchema,
  deck: nameField.nullable(),
  maxHp: whole.min(1),
  /** In the order gained. These are the Atlas's ids, which a world may know by others. */
  pack: names,
  keepsakes: names,
  /** The Doors that were gone through. Its length is the stage. */
  route: z.array(doorSchema).max(WAKE_STAGE).readonly(),
  /** The Door that was chosen, until it is gone through. */
  ahead: doorSchema.nullable(),
  /** The scenes that were met, in order. */
  met: names,
  /** The scene in progress, and which of its options was taken. */
  scene: z.strictObject({ id: nameField, taken: whole.nullable() }).nullable(),
  question: questionSchema.nullable(),
  /** The turns of each world that is over. */
  turns: z.array(whole).readonly(),
});

/** The Journey's own steps, which no content is written in. */
const stageSchema = z.strictObject({
  kind: z.enum(["Decks", "Gift", "Memories", "Doors", "Stop", "Threshold", "Enter"]),
});

export const journeyStateSchema: z.ZodType<JourneyState> = factsSchema.extend({
  run: stateSchema.nullable(),
  agenda: z.array(z.union([stepSchema, stageSchema])).readonly(),
  seed: z.string(),
  rolls: whole,
});

export type Setup = Readonly<z.output<typeof setupSchema>>;
export type Door = Readonly<z.output<typeof doorSchema>>;
export type JourneyQuestion = Readonly<z.output<typeof questionSchema>>;
export type Offer = Extract<JourneyQuestion, { kind: "offer" }>;
export type Facts = Readonly<z.output<typeof factsSchema>>;
export type Task = Readonly<z.output<typeof stepSchema | typeof stageSchema>>;

export interface JourneyState extends Facts {
  /** The run in the present world or, once the Journey is over, in the last. It is null between worlds. */
  readonly run: GameState | null;
  /** What is to be done once the question is answered, first to last. Nothing in it has been rolled. */
  readonly agenda: readonly Task[];
  /** Each stream is hashed from this and a name. */
  readonly seed: string;
  /** How many streams have been drawn from. */
  readonly rolls: number;
}

export const DEFAULT_SETUP: Setup = Object.freeze(setupSchema.parse({}));
