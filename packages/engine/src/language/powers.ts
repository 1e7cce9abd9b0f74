import { anyEffect } from "../effects/nested.ts";
import type { Effect } from "../effects/table.ts";
import { amountField, counterField } from "../model/fields.ts";
import { MAX_AMOUNT, MOST_POWERS } from "../model/limits.ts";
import { z } from "../zod.ts";
import {
  type Amount,
  anyAmount,
  type Condition,
  conditionSchema,
  type Filter,
  filterSchema,
  MOMENTS,
  type Moment,
  signedAmount,
} from "./amount.ts";

/** Where something comes from. Each thing has one source: a sweep's hit is not also a card's. */
export const SOURCES = ["card", "sweep", "discard", "hook", "rules"] as const;
export type Source = (typeof SOURCES)[number];

/** The numbers of the rules that a change can alter. */
export const NUMBERS = [
  "cost",
  "energyCost",
  "hit",
  "keptProgress",
  "hpLoss",
  "draw",
  "handSize",
  "discards",
  "hazardDraw",
] as const;
export type RuleNumber = (typeof NUMBERS)[number];

export const BANS = ["hooks", "destroy", "discard", "play"] as const;
export type Ban = (typeof BANS)[number];

/** The one mark of the game's own: how far the host of a trigger with `every` has got. */
export const COUNT = "Count";
/** The game's own mark on the two cards of a pair. Its count tells one pair from another. */
export const TWIN = "Twin";

interface Applying {
  readonly where?: Filter;
  readonly when?: Condition;
  readonly from?: Source;
}

export interface Trigger extends Applying {
  readonly on: Moment;
  /** For `rise` and `fall`. */
  readonly counter?: string;
  /** It fires only each time that its host's `COUNT` would reach this. */
  readonly every?: number;
  /** The most times that it fires. */
  readonly limit?: { readonly turn?: number; readonly world?: number };
  /** It resolves at its very moment, before any hook, and may not ask. */
  readonly early?: boolean;
  readonly effect: Effect;
}

/** It has `of` or `forbids`, and holds while its host is there. */
export interface Change extends Applying {
  readonly of?: RuleNumber;
  readonly forbids?: Ban;
  readonly by?: Amount;
  readonly times?: number;
  readonly max?: Amount;
}

/** What a world, a keepsake, a mark or a card does by being there. */
export interface Powers {
  readonly triggers?: readonly Trigger[];
  readonly changes?: readonly Change[];
}

const applying = { where: filterSchema.optional(), when: conditionSchema.optional(), from: z.enum(SOURCES).optional() };

const triggerSchema: z.ZodType<Trigger> = z
  .strictObject({
    on: z.enum(MOMENTS),
    counter: counterField.optional(),
    ...applying,
    every: amountField.min(2).optional(),
    limit: z.strictObject({ turn: amountField.optional(), world: amountField.optional() }).optional(),
    early: z.boolean().optional(),
    get effect(): z.ZodType<Effect> {
      return anyEffect();
    },
  })
  .meta({ id: "trigger" });

const changeSchema: z.ZodType<Change> = z
  .strictObject({
    of: z.enum(NUMBERS).optional(),
    forbids: z.enum(BANS).optional(),
    ...applying,
    by: signedAmount.optional(),
    times: z.number().min(0).max(MAX_AMOUNT).optional(),
    max: anyAmount.optional(),
  })
  .meta({ id: "change" });

export const powerFields = {
  triggers: z.array(triggerSchema).max(MOST_POWERS).readonly().optional(),
  changes: z.array(changeSchema).max(MOST_POWERS).readonly().optional(),
};

export const powersSchema: z.ZodType<Powers> = z.strictObject(powerFields);
