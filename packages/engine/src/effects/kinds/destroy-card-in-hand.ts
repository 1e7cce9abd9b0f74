import { destroyInHand, playerCardsInHand, unshielded } from "../../rules/hand.ts";
import { countedRange } from "../../text/grammar.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import { isOrdered, rangeFields, UNORDERED } from "../range.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("DestroyCardInHand"), ...rangeFields }).refine(isOrdered, UNORDERED);
type DestroyCardInHand = z.output<typeof schema>;

export const destroyCardInHand: EffectRule<DestroyCardInHand> = {
  schema,
  isOnHand: true,
  ...asks<DestroyCardInHand>((position, { min, max }, { cause }) =>
    pickFrom("card", unshielded(position, playerCardsInHand(position), "destroy", cause), min, max),
  ),
  choice: {
    prompt: (_, { min, max }) => line`choose ${countedRange(min, max, "card")} to ${term("destroy", "destroy")}`,
    answer: (draft, _, picks, { cause }) => destroyInHand(draft, picks, "effect", cause),
  },
  text: ({ min, max }) => [line`${term("destroy", "destroy")} ${countedRange(min, max, "card")} in hand`],
};
