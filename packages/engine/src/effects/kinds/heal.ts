import { amountField } from "../../model/fields.ts";
import { changeHp } from "../../rules/resources.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("Heal"), amount: amountField });
type Heal = z.output<typeof schema>;

export const heal: EffectRule<Heal> = {
  schema,
  resolve: (draft, { amount }, cause) => changeHp(draft, amount, cause),
  text: ({ amount }) => [line`Heal ${term("hp", `${amount} HP`)}.`],
};
