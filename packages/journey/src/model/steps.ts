import { amountField, MAX_AMOUNT, OF_SHAPES, templateField } from "@walkers-wake/engine";
import * as z from "zod";

export const RARITIES = ["common", "uncommon", "rare"] as const;
export type Rarity = (typeof RARITIES)[number];

/** `cards` goes by the odds of the stage. `keepsakes` are the common ones. No pool gives a Keepsake that is held. */
const POOLS = ["cards", ...RARITIES, "keepsakes", "rare keepsakes", "any keepsakes"] as const;
export type Pool = (typeof POOLS)[number];

/** What can be done to something that is carried. `pawn` gives up a Keepsake, and the rest act on a card. */
export const REWORKS = ["upgrade", "remove", "copy", "transform", "pawn"] as const;
export type Rework = (typeof REWORKS)[number];

export const shift = z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT);

/** The card language between worlds. An effect acts on a run; these act on what lasts. */
export const stepSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("MaxHp"), by: shift }),
  z
    .strictObject({ kind: z.literal("Gain"), template: templateField.optional(), pool: z.enum(POOLS).optional() })
    .refine(({ template, pool }) => !template !== !pool, OF_SHAPES.templateOrPool("Gain")),
  z.strictObject({
    kind: z.literal("Offer"),
    pool: z.enum(POOLS),
    count: amountField.max(6),
    /** In max HP. With `canTrade`, a Keepsake may be given in its place. */
    price: amountField.optional(),
    canTrade: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal("Rework"), how: z.enum(REWORKS), isRandom: z.boolean().optional() }),
  /** Adds an Omen to the next world, or lifts one. */
  z.strictObject({ kind: z.literal("Omens"), by: z.literal([-1, 1]) }),
]);

export type Step = Readonly<z.output<typeof stepSchema>>;

export function isKeepsakePool(pool: Pool): boolean {
  return pool.endsWith("keepsakes");
}
