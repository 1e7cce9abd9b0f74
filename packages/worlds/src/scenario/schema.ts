import {
  ACT_COUNT,
  amountField,
  BASE_HP,
  counterField,
  countField,
  LIMITS,
  markField,
  templateField,
} from "@walkers-wake/engine";
import * as z from "zod";
import { OF_SCENARIOS } from "../messages/scenarios.ts";
import { declarationFields, poolsSchema, templatesSchema } from "../schema/cards.ts";

const number = z.int().min(0);
const pile = z.array(templateField).max(LIMITS.cards);
const marks = z.record(markField, countField).optional();
const keepsakeEntry = z.union([templateField, z.strictObject({ card: templateField, marks })]);
const handEntry = z.union([
  templateField,
  z.strictObject({
    card: templateField,
    frozen: countField.optional(),
    progress: countField.optional(),
    timer: amountField.optional(),
    marks,
    /** The place of its next intent, from 0. */
    intent: countField.optional(),
  }),
]);

const position = {
  hp: number,
  energy: number,
  heat: number,
  light: number,
  braceCharges: number,
  pendingSnatches: number,
  discardsLeft: number,
  hand: z.array(handEntry).max(LIMITS.cards),
  playerDraw: pile,
  playerDiscard: pile,
  played: pile,
  worldDraw: pile,
  held: pile,
  destroyed: pile,
  keepsakes: z.array(keepsakeEntry).max(LIMITS.cards),
  counters: z.record(counterField, number),
};

const summarySchema = z.strictObject({
  ...position,
  status: z.enum(["playing", "won", "lost", "aborted"]),
  lostTo: z.enum(["hp", "overrun"]).nullable(),
  choosing: z.boolean(),
  offered: pile.optional(),
});

/** A position in the hand or the offer, from 0, or a template id. */
const cardRef = z.union([number, templateField]);

const stepSchema = z.union(
  [
    z.literal("endTurn"),
    z.strictObject({ play: cardRef }),
    z.strictObject({ discard: cardRef }),
    z.strictObject({ choose: z.array(cardRef) }),
    z.strictObject({ branch: number }),
  ],
  OF_SCENARIOS.notStep,
);

export const scenarioSchema = z.strictObject({
  name: z.string().trim().min(1),
  world: z.string().trim().min(1),
  ...declarationFields,
  cardTemplates: templatesSchema.default({}),
  boonPools: poolsSchema.default({}),
  seed: z.union([z.string(), z.number()]).default("scenario"),
  start: z
    .strictObject({ ...position, hp: z.int().min(1).max(BASE_HP), act: z.int().min(1).max(ACT_COUNT) })
    .partial()
    .default({}),
  steps: z.array(stepSchema).default([]),
  expect: z
    .strictObject({ ...summarySchema.shape, events: z.array(z.string().trim()), refused: number.nullable() })
    .partial()
    .default({}),
});

export type ScenarioSource = z.output<typeof scenarioSchema>;
export type Step = z.output<typeof stepSchema>;
export type CardRef = z.output<typeof cardRef>;

/** A state in the words of a scenario. */
export type StateSummary = z.output<typeof summarySchema>;
