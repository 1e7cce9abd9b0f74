import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("None") });
type None = z.output<typeof schema>;

export const none: EffectRule<None> = {
  schema,
  resolve() {},
  text: () => [],
};
