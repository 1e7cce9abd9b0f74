import {
  ACT_COUNT,
  amountField,
  countersSchema,
  countField,
  MECHANICS,
  marksSchema,
  nameField,
  powersSchema,
  tagsSchema,
  templateField,
  templateSchema,
  type World,
  withUpgrades,
} from "@walkers-wake/engine";
import * as z from "zod";
import { OF_FIELDS } from "../messages/fields.ts";
import { worldIdField } from "./fields.ts";

export const CARD_LIMITS = { templates: 200, pools: 50, effects: 100 } as const;

export const templatesSchema = z.record(nameField, templateSchema);

const poolEntry = z.union([templateField, z.strictObject({ template: templateField, weight: amountField })]);

export const poolsSchema = z.record(nameField, z.array(poolEntry).min(1).max(100));

/** What a world, or a scenario, declares in the card language. */
export const declarationFields = {
  counters: countersSchema.optional(),
  marks: marksSchema.optional(),
  rules: powersSchema.optional(),
};

export const copiesSchema = z
  .array(z.strictObject({ templateId: templateField, count: amountField }))
  .min(1)
  .max(100);

const actSchema = z.strictObject({
  name: nameField,
  cards: copiesSchema,
  some: z.strictObject({ count: amountField, from: copiesSchema }).optional(),
});

const mechanics = z.array(z.enum(MECHANICS)).default([]);

export const cardsSchema = z.strictObject({
  worldId: worldIdField,
  threat: templateField,
  startHeat: countField.default(0),
  startLight: countField.default(0),
  owns: mechanics,
  borrows: mechanics,
  keywords: tagsSchema.default([]),
  ...declarationFields,
  cardTemplates: templatesSchema,
  starterDeck: copiesSchema.optional(),
  boonPools: poolsSchema.default({}),
  deckComposition: z.strictObject({
    acts: z.array(actSchema).length(ACT_COUNT, OF_FIELDS.actCount(ACT_COUNT)),
  }),
});

export type WorldCards = z.output<typeof cardsSchema>;

export type Written = Pick<WorldCards, "cardTemplates" | "boonPools" | keyof typeof declarationFields>;
type Compiled = Pick<World, "templates" | "boonPools" | "poolWeights" | keyof typeof declarationFields>;

function unlessEmpty<T extends object>(field: string, value: T | undefined): object {
  return value && Object.keys(value).length > 0 ? { [field]: value } : {};
}

/** Cards, pools and declarations as a world holds them, over those of `base`. What is unused is absent, and so no part of a hash. */
export function compileWritten({ cardTemplates, boonPools, counters, marks, rules }: Written, base?: World): Compiled {
  const pools = Object.entries(boonPools);
  const weights = pools.flatMap(([id, pool]) =>
    pool.every((entry) => typeof entry === "string")
      ? []
      : [[id, pool.map((entry) => (typeof entry === "string" ? 1 : entry.weight))]],
  );
  const names = pools.map(([id, pool]) => [
    id,
    pool.map((entry) => (typeof entry === "string" ? entry : entry.template)),
  ]);
  const keptWeights = Object.entries(base?.poolWeights ?? {}).filter(([id]) => !Object.hasOwn(boonPools, id));
  return {
    templates: { ...base?.templates, ...withUpgrades(cardTemplates) },
    boonPools: { ...base?.boonPools, ...Object.fromEntries(names) },
    ...unlessEmpty("poolWeights", Object.fromEntries([...keptWeights, ...weights])),
    ...unlessEmpty("counters", { ...base?.counters, ...counters }),
    ...unlessEmpty("marks", { ...base?.marks, ...marks }),
    ...unlessEmpty("rules", {
      ...unlessEmpty("triggers", [...(base?.rules?.triggers ?? []), ...(rules?.triggers ?? [])]),
      ...unlessEmpty("changes", [...(base?.rules?.changes ?? []), ...(rules?.changes ?? [])]),
    }),
  };
}

/** One template id for each copy. */
export function expandCopies(copies: z.output<typeof copiesSchema>): string[] {
  return copies.flatMap(({ templateId, count }) => Array<string>(count).fill(templateId));
}
