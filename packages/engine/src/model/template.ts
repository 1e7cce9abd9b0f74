import { effectSchema } from "../effects/table.ts";
import { powerFields } from "../language/powers.ts";
import { z } from "../zod.ts";
import {
  amountField,
  counterField,
  countField,
  keywordField,
  markField,
  nameField,
  pictureField,
  proseField,
} from "./fields.ts";

const NOTHING = { kind: "None" } as const;
const keywords = z.array(keywordField).max(8);

const common = {
  insetKey: pictureField.optional(),
  /** Those that it enters the hand with. */
  marks: z.record(markField, amountField).optional(),
  flavour: proseField.optional(),
  ...powerFields,
};

const playerFields = {
  /** "X" pays all the energy that there is. */
  energyCost: z.union([countField, z.literal("X")]),
  exhaust: z.boolean(),
  effect: effectSchema,
  keywords,
  /** A further cost, by counter. */
  pays: z.record(counterField, amountField).optional(),
  retain: z.boolean().optional(),
  ...common,
};

const hazardFields = {
  cost: amountField,
  discardable: z.boolean(),
  canExile: z.boolean(),
  ...{ onCleared: effectSchema, onPartialClear: effectSchema, onDiscarded: effectSchema, onEndOfTurn: effectSchema },
  timer: amountField.optional(),
  onHatch: effectSchema.optional(),
  keywords,
  keepsProgress: z.boolean().optional(),
  /** It does one at each turn's end, after its hook, in rotation. */
  intents: z.array(effectSchema).min(1).max(8).readonly().optional(),
  ...common,
};

/** The fields in which a card's upgrade differs from it. */
const upgradeOf = <S extends z.ZodRawShape>(
  fields: S,
): z.ZodOptional<z.ZodObject<{ -readonly [K in keyof S]: z.ZodOptional<S[K]> }>> => {
  // A default would be filled in here too, and so undo the card's own value and change its world's hash.
  const bare = Object.entries(fields).map(([name, field]) => [
    name,
    field instanceof z.ZodDefault ? field.unwrap() : field,
  ]);
  return z.strictObject(Object.fromEntries(bare)).partial().optional() as never;
};

const playerTemplateSchema = z.strictObject({
  kind: z.literal("player"),
  ...playerFields,
  energyCost: playerFields.energyCost.default(0),
  exhaust: z.boolean().default(false),
  effect: effectSchema.default(NOTHING),
  keywords: keywords.default([]),
  upgrade: upgradeOf(playerFields),
});

const hook = effectSchema.default(NOTHING);

const hazardTemplateSchema = z.strictObject({
  kind: z.literal("world"),
  ...hazardFields,
  discardable: z.boolean().default(true),
  canExile: z.boolean().default(true),
  ...{ onCleared: hook, onPartialClear: hook, onDiscarded: hook, onEndOfTurn: hook },
  keywords: keywords.default([]),
  upgrade: upgradeOf(hazardFields),
});

const keepsakeTemplateSchema = z.strictObject({
  kind: z.literal("keepsake"),
  keywords: keywords.default([]),
  ...common,
  upgrade: upgradeOf({ keywords, ...common }),
});

export const templateSchema = z.discriminatedUnion("kind", [
  playerTemplateSchema,
  hazardTemplateSchema,
  keepsakeTemplateSchema,
]);

/** A keepsake that a run brings with it, and that its world knows nothing of. */
export const blessingSchema = keepsakeTemplateSchema.omit({ upgrade: true }).extend({ name: nameField });

export type PlayerTemplate = Readonly<z.output<typeof playerTemplateSchema>>;
export type HazardTemplate = Readonly<z.output<typeof hazardTemplateSchema>>;
export type KeepsakeTemplate = Readonly<z.output<typeof keepsakeTemplateSchema>>;
export type Blessing = Readonly<z.output<typeof blessingSchema>>;
export type Template = PlayerTemplate | HazardTemplate | KeepsakeTemplate;
