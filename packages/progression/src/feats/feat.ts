import * as z from "zod";

const text = (maxLength: number): z.ZodString => z.string().trim().min(1).max(maxLength);

const conditionSchema = z.strictObject({
  statId: text(100),
  operator: z.enum(["is", "gte", "lte"]),
  value: z.union([text(100), z.number()]),
});

export const featSchema = z.strictObject({
  id: text(80)
    .toLowerCase()
    .regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'A feat id is words joined by dashes, such as "first-win"'),
  name: text(40),
  description: text(160),
  /** All must hold as a run ends. */
  conditions: z.array(conditionSchema).min(1).max(8),
  reward: z.strictObject({
    items: z.array(z.strictObject({ type: z.literal("memoryFragments"), amount: z.int().min(1).max(100) })).max(4),
  }),
});

export type Feat = Readonly<z.output<typeof featSchema>>;
export type Condition = Readonly<z.output<typeof conditionSchema>>;

export function fragmentsOf({ reward }: Feat): number {
  return reward.items.reduce((sum, { amount }) => sum + amount, 0);
}
