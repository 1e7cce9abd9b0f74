import { type Effect, effectSchema } from "../effects/table.ts";
import { z } from "../zod.ts";
import { amountField, countField, keywordField } from "./fields.ts";

/** The hooks that every hazard has. One with a timer has `onHatch` too. */
export const HOOKS = ["onCleared", "onPartialClear", "onDiscarded", "onEndOfTurn"] as const;
export const ALL_HOOKS = [...HOOKS, "onHatch"] as const;
export type Hook = (typeof ALL_HOOKS)[number];

const common = {
  keywords: z.array(keywordField).max(8).default([]),
  insetKey: z
    .string()
    .trim()
    .max(100)
    .regex(/^[\w-]+$/, "Use letters, digits, dashes and underscores only")
    .optional(),
};

const playerTemplateSchema = z.strictObject({
  kind: z.literal("player"),
  energyCost: countField.default(0),
  exhaust: z.boolean().default(false),
  effect: effectSchema,
  ...common,
});

const hazardTemplateSchema = z.strictObject({
  kind: z.literal("world"),
  cost: amountField,
  discardable: z.boolean(),
  canExile: z.boolean().default(true),
  onCleared: effectSchema,
  onPartialClear: effectSchema,
  onDiscarded: effectSchema,
  onEndOfTurn: effectSchema,
  timer: amountField.optional(),
  onHatch: effectSchema.optional(),
  ...common,
});

export const templateSchema = z.discriminatedUnion("kind", [playerTemplateSchema, hazardTemplateSchema]);

export type PlayerTemplate = Readonly<z.output<typeof playerTemplateSchema>>;
export type HazardTemplate = Readonly<z.output<typeof hazardTemplateSchema>>;
export type Template = PlayerTemplate | HazardTemplate;

/** The turns on its timer as it enters the hand, or 0 without one. */
export function timerOf(template: Template): number {
  return template.kind === "world" ? (template.timer ?? 0) : 0;
}

/** A player card's one effect, or a hazard's hooks, each with the field that holds it. */
export function effectsOf(template: Template): { field: Hook | "effect"; effect: Effect }[] {
  if (template.kind === "player") return [{ field: "effect", effect: template.effect }];
  return ALL_HOOKS.flatMap((field) => (template[field] ? [{ field, effect: template[field] }] : []));
}
