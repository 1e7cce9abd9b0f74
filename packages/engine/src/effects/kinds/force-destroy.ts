import { amountField } from "../../model/fields.ts";
import { emit } from "../../rules/draft.ts";
import { counted, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("ForceDestroy"), amount: amountField });
type ForceDestroy = z.output<typeof schema>;

export const forceDestroy: EffectRule<ForceDestroy> = {
  schema,
  resolve(draft, { amount }, cause) {
    draft.state.pendingSnatches += amount;
    emit(draft, { type: "SnatchesQueued", cause, pendingSnatches: draft.state.pendingSnatches, delta: amount });
  },
  text: ({ amount }) => [line`${term("snatch", `Snatch ${counted(amount, "card")}`)} next turn.`],
};
