// The shape of the Journey's content, and of what a world adds to it.

import {
  ACT_COUNT,
  amountField,
  countField,
  effectSchema,
  marksSchema,
  nameField,
  powersSchema,
  proseField,
  templateField,
  templateSchema,
} from "@walkers-wake/engine";
import * as z from "zod";
import { MEMORY_COUNT, WAKE_STAGE, WORLD_COUNT } from "../model/limits.ts";
import { RARITIES, shift, stepSchema } from "../model/steps.ts";
import { OF_JOURNEY } from "../text/messages.ts";

const [playerSchema, hazardSchema, keepsakeSchema] = templateSchema.options;
const eachAct = <T>(item: z.ZodType<T>): z.ZodType<readonly T[]> =>
  z.array(item).length(ACT_COUNT, OF_JOURNEY.eachAct(ACT_COUNT));

export const sceneSchema = z.strictObject({
  name: nameField,
  insetKey: nameField,
  story: proseField,
  options: z
    .array(z.strictObject({ label: nameField, steps: z.array(stepSchema).max(8), after: proseField.optional() }))
    .min(1),
});

export const wareSchema = z.strictObject({
  rarity: z.enum(RARITIES),
  builds: z.array(nameField),
  /** Those of one set are unlocked together. Without one, it is there from the start. */
  set: amountField.optional(),
});

/** What a depth adds to those before it. Each holds one field, besides its name. */
const depthSchema = z.strictObject({
  name: nameField,
  maxHp: shift.min(-3).optional(),
  cards: z.array(templateField).max(4).optional(),
  /** By stage. */
  omens: z.array(countField).length(WAKE_STAGE).optional(),
  threats: eachAct(countField).optional(),
  walkerCost: amountField.optional(),
  wakeCost: amountField.optional(),
  bagOffer: shift.optional(),
  price: amountField.optional(),
});

export const rulesSchema = z.strictObject({
  decks: z.record(
    nameField,
    z.strictObject({
      name: nameField,
      pitch: proseField,
      build: nameField.optional(),
      cards: z.record(templateField, amountField),
    }),
  ),
  /** The hazard that holds a draft, and how many cards it offers. */
  bag: z.strictObject({ template: templateField, offer: amountField }),
  /** How many rare Keepsakes clearing The Walker offers. */
  walkerOffer: amountField,
  /** The world's own hazards in each act, with no more than two of its threats counted. */
  actSizes: eachAct(amountField),
  stages: z
    .array(
      z.strictObject({
        /** Added to the cost of a hazard of 3 or more. */
        dearer: countField,
        omens: countField,
        threats: eachAct(countField),
        walkerCost: amountField,
        odds: z.record(z.enum(RARITIES), amountField),
      }),
    )
    .length(WORLD_COUNT),
  wake: z.strictObject({
    threat: templateField,
    /** The cost of each phase, and what The Walker does in all of them. */
    phases: z.array(amountField).length(WORLD_COUNT),
    intents: z.array(effectSchema).min(1).max(8),
    rules: powersSchema,
  }),
  depths: z.array(depthSchema),
});

/** What The Walker gains in the phase in which it wears a world's face. */
const maskSchema = hazardSchema
  .pick({
    insetKey: true,
    flavour: true,
    triggers: true,
    changes: true,
    marks: true,
    onEndOfTurn: true,
    onCleared: true,
  })
  .extend({ name: nameField });

const MOST_MEMORIES = 12;

const memories = z
  .record(nameField, keepsakeSchema.omit({ upgrade: true }))
  .refine((all) => Object.keys(all).length >= MEMORY_COUNT, OF_JOURNEY.tooFewMemories(MEMORY_COUNT))
  .refine((all) => Object.keys(all).length <= MOST_MEMORIES, OF_JOURNEY.tooManyMemories(MOST_MEMORIES));

export const alwaysSchema = eachAct(z.array(templateField).max(6).readonly());

export const dearerSchema = z.array(countField).length(WORLD_COUNT, OF_JOURNEY.eachWorld(WORLD_COUNT));

/** A world's `journey.json`. What it leaves out is filled from the common ones. */
export const passageSchema = z.strictObject({
  memories: memories.optional(),
  mask: maskSchema.optional(),
  /** The marks that those use, besides the Journey's own. */
  marks: marksSchema.optional(),
  /** For each act, the hazards that every sample of it holds. */
  always: alwaysSchema.optional(),
  /** By stage, in place of the Journey's own. */
  dearer: dearerSchema.optional(),
});

export const bookSchema = z.strictObject({
  wares: z.record(nameField, wareSchema.extend({ card: templateSchema })),
  omens: z.record(nameField, keepsakeSchema),
  /** What is never offered: the things that cards make, junk, and the Journey's hazards. */
  extras: z.record(nameField, templateSchema),
  marks: marksSchema,
  /** The upgrade of each shared card. */
  starters: z.record(nameField, playerSchema.shape.upgrade),
  common: z.strictObject({ memories, mask: maskSchema }),
  scenes: z.strictObject({
    gift: sceneSchema,
    stops: z.record(nameField, sceneSchema),
    encounters: z.record(nameField, sceneSchema),
  }),
  rules: rulesSchema,
});

export type Book = Readonly<z.output<typeof bookSchema>>;
export type Passage = Readonly<z.output<typeof passageSchema>>;
export type Scene = Readonly<z.output<typeof sceneSchema>>;
export type Rules = Readonly<z.output<typeof rulesSchema>>;
export type Depth = Readonly<z.output<typeof depthSchema>>;
