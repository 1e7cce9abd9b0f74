import {
  ACT_COUNT,
  amountField,
  countField,
  MECHANICS,
  nameField,
  tagsSchema,
  templateField,
  templateSchema,
} from "@walkers-wake/engine";
import * as z from "zod";
import { worldIdField } from "./fields.ts";

export const CARD_LIMITS = { templates: 200, pools: 50, effects: 100 } as const;

export const templatesSchema = z.record(nameField, templateSchema);

export const poolsSchema = z.record(nameField, z.array(templateField).min(1).max(100));

export const copiesSchema = z
  .array(z.strictObject({ templateId: templateField, count: amountField }))
  .min(1)
  .max(100);

const mechanics = z.array(z.enum(MECHANICS)).default([]);

export const cardsSchema = z.strictObject({
  worldId: worldIdField,
  threat: templateField,
  startHeat: countField.default(0),
  startLight: countField.default(0),
  owns: mechanics,
  borrows: mechanics,
  keywords: tagsSchema.default([]),
  cardTemplates: templatesSchema,
  starterDeck: copiesSchema.optional(),
  boonPools: poolsSchema.default({}),
  deckComposition: z.strictObject({
    acts: z
      .array(z.strictObject({ name: nameField, cards: copiesSchema }))
      .length(ACT_COUNT, `A world has exactly ${ACT_COUNT} acts`),
  }),
});

export type WorldCards = z.output<typeof cardsSchema>;

/** One template id for each copy. */
export function expandCopies(copies: z.output<typeof copiesSchema>): string[] {
  return copies.flatMap(({ templateId, count }) => Array<string>(count).fill(templateId));
}
