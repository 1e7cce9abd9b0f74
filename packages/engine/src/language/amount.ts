import { OF_SHAPES } from "../check/messages.ts";
import { counterField, keywordField, markField, templateField } from "../model/fields.ts";
import { MAX_AMOUNT, MAX_VALUE } from "../model/limits.ts";
import { z } from "../zod.ts";

/** The places that a card of the player's can be. Only the hand also holds hazards. */
export const PILES = ["hand", "draw", "discard", "played", "held", "destroyed"] as const;
export type Pile = (typeof PILES)[number];

export const MOMENTS = [
  ...["play", "draw", "hit", "clear", "discard", "hatch", "destroy", "rise", "fall"],
  ...["worldStart", "actStart", "turnStart", "turnEnd"],
] as const;
export type Moment = (typeof MOMENTS)[number];

export const STATS = ["cost", "energyCost", "progress", "timer", "frozen"] as const;
export type Stat = (typeof STATS)[number];

/** `self` is the card that the text is written on, or that bears the mark. `it` is the card that is being spoken of. */
export type Subject = "self" | "it";

/** Every field that is there must hold of a card. */
export interface Filter {
  readonly is?: "player" | "hazard";
  readonly keyword?: string;
  readonly mark?: string;
  readonly template?: string;
  readonly frozen?: boolean;
  readonly self?: boolean;
  readonly beside?: Subject;
  readonly after?: Subject;
  readonly twin?: Subject;
  readonly paired?: boolean;
  readonly givesTools?: boolean;
  readonly upgradable?: boolean;
  readonly not?: Filter;
  /** With that card as `it`. */
  readonly when?: Condition;
}

/** A count of n is worth `floor(n / per) * times + plus`, and at most `max`. */
export interface Scaling {
  readonly per?: number;
  readonly times?: number;
  readonly plus?: number;
  readonly max?: number;
}

export type Count = Scaling &
  (
    | { readonly kind: "Counter"; readonly name: string }
    | { readonly kind: "Cards"; readonly in?: Pile; readonly where?: Filter }
    | {
        readonly kind: "Times";
        readonly moment: Moment;
        readonly counter?: string;
        readonly where?: Filter;
        readonly since?: "turn" | "world";
      }
    | { readonly kind: "Mark"; readonly name: string; readonly of?: Subject | "hand" }
    | { readonly kind: "Stat"; readonly name: Stat; readonly of?: Subject }
    | { readonly kind: "That" }
  );

/** A number, or something that is counted as its step is reached. */
export type Amount = number | Count;

export interface Comparison {
  readonly amount: Amount;
  readonly atLeast?: Amount;
  readonly atMost?: Amount;
}

export type Condition = Comparison | readonly Comparison[];

const COUNT_KINDS: ReadonlySet<unknown> = new Set(["Counter", "Cards", "Times", "Mark", "Stat", "That"]);

export function isCount(value: unknown): value is Count {
  return typeof value === "object" && value !== null && COUNT_KINDS.has((value as Count).kind);
}

export function isUnscaled({ per, times, plus, max }: Scaling): boolean {
  return (per ?? times ?? plus ?? max) === undefined;
}

/** What a count of `tally` is worth. */
export function scaled(tally: number, { per = 1, times = 1, plus = 0, max = MAX_VALUE }: Scaling): number {
  return Math.max(-MAX_VALUE, Math.min(max, Math.floor(tally / per) * times + plus)) | 0;
}

/** The least that an amount can come to. No tally is below 0. */
export function leastOf(amount: Amount): number {
  if (typeof amount === "number") return amount;
  return (amount.times ?? 1) < 0 ? -MAX_VALUE : scaled(0, amount);
}

export function comparisonsOf(condition: Condition): readonly Comparison[] {
  return "amount" in condition ? [condition] : condition;
}

const subject = z.enum(["self", "it"]);
const signed = z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT);
const scaling = {
  per: z.int().min(1).max(MAX_AMOUNT).optional(),
  times: signed.optional(),
  plus: signed.optional(),
  max: signed.optional(),
};

export const filterSchema: z.ZodType<Filter> = z
  .strictObject({
    is: z.enum(["player", "hazard"]).optional(),
    keyword: keywordField.optional(),
    mark: markField.optional(),
    template: templateField.optional(),
    frozen: z.boolean().optional(),
    self: z.boolean().optional(),
    beside: subject.optional(),
    after: subject.optional(),
    twin: subject.optional(),
    paired: z.boolean().optional(),
    givesTools: z.boolean().optional(),
    upgradable: z.boolean().optional(),
    get not(): z.ZodOptional<z.ZodType<Filter>> {
      return filterSchema.optional();
    },
    get when(): z.ZodOptional<z.ZodType<Condition>> {
      return conditionSchema.optional();
    },
  })
  .meta({ id: "filter" });

export const countSchema: z.ZodType<Count> = z
  .discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("Counter"), name: counterField, ...scaling }),
    z.strictObject({
      kind: z.literal("Cards"),
      in: z.enum(PILES).optional(),
      where: filterSchema.optional(),
      ...scaling,
    }),
    z.strictObject({
      kind: z.literal("Times"),
      moment: z.enum(MOMENTS),
      counter: counterField.optional(),
      where: filterSchema.optional(),
      since: z.enum(["turn", "world"]).optional(),
      ...scaling,
    }),
    z.strictObject({
      kind: z.literal("Mark"),
      name: markField,
      of: z.enum(["self", "it", "hand"]).optional(),
      ...scaling,
    }),
    z.strictObject({ kind: z.literal("Stat"), name: z.enum(STATS), of: subject.optional(), ...scaling }),
    z.strictObject({ kind: z.literal("That"), ...scaling }),
  ])
  .meta({ id: "count" });

/** A field that holds such a number, or a count. */
export function amountOr(number: z.ZodType<number>): z.ZodType<Amount> {
  return z.union([number, countSchema]);
}

/** Fields of an effect: from 0, from 1, and either side of 0. */
export const [anyAmount, someAmount, signedAmount] = [0, 1, -MAX_AMOUNT].map((least) =>
  amountOr(z.int().min(least).max(MAX_AMOUNT)),
) as [z.ZodType<Amount>, z.ZodType<Amount>, z.ZodType<Amount>];

const comparisonSchema = z
  .strictObject({ amount: anyAmount, atLeast: anyAmount.optional(), atMost: anyAmount.optional() })
  .refine(({ atLeast, atMost }) => (atLeast ?? atMost) !== undefined, {
    path: ["atLeast"],
    message: OF_SHAPES.noBound,
  });

export const conditionSchema: z.ZodType<Condition> = z
  .union([comparisonSchema, z.array(comparisonSchema).min(1).max(8)])
  .meta({ id: "condition" });
