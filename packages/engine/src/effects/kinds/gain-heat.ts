import { amountField } from "../../model/fields.ts";
import { changeHeat } from "../../rules/resources.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("GainHeat"), amount: amountField });
type GainHeat = z.output<typeof schema>;

export const gainHeat: EffectRule<GainHeat> = {
  schema,
  mechanic: "freeze",
  gauge: "heat",
  resolve: (draft, { amount }, cause) => changeHeat(draft, amount, cause),
  text: ({ amount }) => [line`Gain ${term("heat", `${amount} Heat`)}.`],
};
