import { z } from "../zod.ts";
import { countField, templateField } from "./fields.ts";
import { ACT_COUNT, BASE_HP, MAX_AMOUNT } from "./limits.ts";
import { blessingSchema } from "./template.ts";

const extra = countField.default(0);
const cards = z.array(templateField).max(MAX_AMOUNT).readonly();

/** A change to `base` that leaves at least 1. */
const changeTo = (base: number): z.ZodDefault<z.ZodInt> => z.int().gt(-base).max(MAX_AMOUNT).default(0);

export const runModifiersSchema = z.strictObject({
  extraStartHeat: extra,
  extraStartLight: extra,
  extraStartBrace: extra,
  extraStartEnergy: extra,
  extraMaxHp: changeTo(BASE_HP),
  /** The Blessings that change a rule. They come with their own text, since no world has them. */
  keepsakes: z.array(blessingSchema).max(MAX_AMOUNT).readonly().default([]),
  /** Copies of the world's threat added to each act. */
  extraThreats: z.array(countField).length(ACT_COUNT).readonly().default([0, 0, 0]),
  /** In place of the world's own. */
  starterDeck: cards.nullable().default(null),
  extraCards: cards.default([]),
  /** Keepsakes of the world's own that are held from the start. */
  startKeepsakes: cards.optional(),
  /** The hazards of each act, in place of the world's own. */
  acts: z.array(cards).length(ACT_COUNT).readonly().optional(),
});

/** How one run differs from the world as it is written. */
export type RunModifiers = Readonly<z.output<typeof runModifiersSchema>>;

export const DEFAULT_RUN_MODIFIERS: RunModifiers = Object.freeze(runModifiersSchema.parse({}));
