import { amountField } from "../../model/fields.ts";
import { changeBrace } from "../../rules/resources.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("Brace"), amount: amountField });
type Brace = z.output<typeof schema>;

export const brace: EffectRule<Brace> = {
  schema,
  gauge: "brace",
  resolve: (draft, { amount }, cause) => changeBrace(draft, amount, cause),
  text: ({ amount }) => [line`Gain ${term("brace", `${amount} Brace`)}.`],
};
