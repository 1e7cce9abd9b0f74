import { OF_SHAPES } from "../check/messages.ts";
import { countField, nameField, proseField } from "../model/fields.ts";
import { MAX_AMOUNT, MOST_COUNTERS, MOST_MARKS } from "../model/limits.ts";
import { ICONS } from "../text/line.ts";
import { z } from "../zod.ts";
import { powerFields } from "./powers.ts";

const shared = {
  help: proseField,
  /** Added at step 3 of each turn's end, with the fall of Light. */
  eachTurn: z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT).optional(),
  icon: z.enum(ICONS).optional(),
};

const counterSchema = z.strictObject({ ...shared, start: countField.optional(), max: countField.min(1).optional() });

/** A mark falls off a card that leaves the hand, unless it `stays`. */
export const markRuleSchema = z.strictObject({ ...shared, stays: z.boolean().optional(), ...powerFields });

export type CounterRule = Readonly<z.output<typeof counterSchema>>;
export type MarkRule = Readonly<z.output<typeof markRuleSchema>>;

function declared<T>(
  schema: z.ZodType<T>,
  most: number,
  tooMany: (most: number) => string,
): z.ZodType<Record<string, T>> {
  const names = nameField.max(16);
  return z.record(names, schema).refine((all) => Object.keys(all).length <= most, tooMany(most));
}

export const countersSchema = declared(counterSchema, MOST_COUNTERS, OF_SHAPES.tooManyCounters);
export const marksSchema = declared(markRuleSchema, MOST_MARKS, OF_SHAPES.tooManyMarks);
