import { amountField } from "../../model/fields.ts";
import { changeLight } from "../../rules/resources.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("GainLight"), amount: amountField });
type GainLight = z.output<typeof schema>;

export const gainLight: EffectRule<GainLight> = {
  schema,
  mechanic: "light",
  gauge: "light",
  resolve: (draft, { amount }, cause) => changeLight(draft, amount, cause),
  text: ({ amount }) => [line`Gain ${term("light", `${amount} Light`)}.`],
};
