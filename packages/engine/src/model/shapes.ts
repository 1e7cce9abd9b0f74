// The shapes of what states, views and events are made of. Players' saves hold these: a change needs a migration.
import { effectSchema } from "../effects/table.ts";
import { MOMENTS, PILES } from "../language/amount.ts";
import type { SeenCard } from "../view/seen.ts";
import { z } from "../zod.ts";
import { nameField } from "./fields.ts";
import { ALL_HOOKS } from "./hooks.ts";
import { ACT_COUNT } from "./limits.ts";
import type { Card, Cause, Choice, Firing, Frame, Note, Snapshot } from "./state.ts";

export const whole = z.int().min(0);
export const act = whole.max(ACT_COUNT - 1);
export const hook = z.enum([...ALL_HOOKS, "intent"]);
export const lostTo = z.enum(["hp", "overrun"]);

export const listOf = <T>(item: z.ZodType<T>): z.ZodType<readonly T[]> => z.array(item);

const open = { id: z.int(), frozen: whole.optional(), marks: z.record(nameField, whole).optional() };
const faceUp = z.strictObject({
  ...open,
  templateId: nameField,
  progress: whole.optional(),
  timer: whole.optional(),
  intent: whole.optional(),
});
const faceDown = z.strictObject({ ...open, templateId: z.null(), depth: whole });
const order = { order: z.array(whole).optional() };

export const card: z.ZodType<Card> = faceUp;
export const seenCard: z.ZodType<SeenCard> = z.union([faceUp, faceDown]);
const snapshot: z.ZodType<Snapshot> = z.union([faceUp.extend(order), faceDown.extend(order)]);
export const [cards, seenCards] = [listOf(card), listOf(seenCard)];

export const deckEntries = listOf(z.union([nameField, whole]));

const causeOf = <H>(hazard: z.ZodType<H>): z.ZodType<Cause<H>> =>
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal(["player", "rules", "world"]) }),
    z.strictObject({ kind: z.literal("card"), card }),
    z.strictObject({ kind: z.literal("hook"), hook, card: hazard }),
    z.strictObject({ kind: z.literal("trigger"), card: seenCard, mark: nameField.optional() }),
  ]) as z.ZodType<Cause<H>>;

const cause = causeOf(card);
export const seenCause = causeOf(seenCard);
const scope = {
  cause,
  self: snapshot.optional(),
  it: snapshot.optional(),
  that: whole.optional(),
  isSweep: z.boolean().optional(),
};
const strike = z.strictObject({ base: whole, bonus: z.strictObject({ tag: nameField, amount: whole }).optional() });

export const stack: z.ZodType<readonly Frame[]> = z.array(
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("effect"), effect: effectSchema, ...scope }),
    z.strictObject({ kind: z.literal("trigger"), index: whole, ...scope }),
    z.strictObject({ kind: z.literal("played"), it: snapshot, that: whole }),
    z.strictObject({ kind: z.literal("hit"), cardId: whole, strike, cause }),
    z.strictObject({ kind: z.literal(["endOfTurn", "intent"]), cardId: whole }),
    z.strictObject({ kind: z.literal(["timers", "endOfTurnHooks", "nextTurn", "firstTurn"]) }),
  ]),
);

const question = z.strictObject({
  kind: z.enum(["hazard", "card", "pile", "branch", "boon"]),
  ...{ options: z.array(whole), min: whole, max: whole },
  ...{ offer: z.array(nameField).optional(), pile: z.enum(PILES).optional() },
  ...{ effect: effectSchema, ...scope },
});
export const choice: z.ZodType<Choice> = question;
export const seenChoice: z.ZodType<Choice<SeenCard>> = question.extend({ cause: seenCause });

export const note: z.ZodType<Note> = z.strictObject({
  ...{ moment: z.enum(MOMENTS), turn: whole, lasts: z.boolean() },
  ...{ card: snapshot.optional(), counter: nameField.optional() },
});
export const firing: z.ZodType<Firing> = z.strictObject({
  cardId: z.int(),
  host: z.string(),
  index: whole,
  lasts: z.boolean(),
});
