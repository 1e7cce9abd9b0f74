import { amountField } from "../../model/fields.ts";
import { changeEnergy } from "../../rules/resources.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("GainEnergy"), amount: amountField });
type GainEnergy = z.output<typeof schema>;

export const gainEnergy: EffectRule<GainEnergy> = {
  schema,
  resolve: (draft, { amount }, cause) => changeEnergy(draft, amount, cause),
  text: ({ amount }) => [line`Gain ${term("energy", `${amount} Energy`)}.`],
};
