import { amountField } from "../../model/fields.ts";
import { changeHp } from "../../rules/resources.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("Damage"), amount: amountField });
type Damage = z.output<typeof schema>;

export const damage: EffectRule<Damage> = {
  schema,
  resolve: (draft, { amount }, cause) => changeHp(draft, -amount, cause),
  text: ({ amount }) => [line`Lose ${term("hp", `${amount} HP`)}.`],
};
