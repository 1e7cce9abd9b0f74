import { someAmount } from "../../language/amount.ts";
import { destroyInHand, playerCardsInHand, unshielded } from "../../rules/hand.ts";
import { HEAT, moveCounter } from "../../rules/resources.ts";
import { countedRange } from "../../text/grammar.ts";
import { type Line, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import { isOrdered, rangeFields, UNORDERED } from "../range.ts";
import type { EffectRule } from "../rule.ts";

const schema = z
  .strictObject({ kind: z.literal("BurnForHeat"), ...rangeFields, amountPerCard: someAmount })
  .refine(isOrdered, UNORDERED);
type BurnForHeat = z.output<typeof schema>;

function yieldOf(amountPerCard: number | string, most: number | string): Line {
  return line`${term("heat", `${amountPerCard} Heat`)}${most === 1 ? "" : " each"}`;
}

export const burnForHeat: EffectRule<BurnForHeat> = {
  schema,
  mechanic: "freeze",
  isOnHand: true,
  ...asks<BurnForHeat>((position, { min, max }, { cause }) =>
    pickFrom("card", unshielded(position, playerCardsInHand(position), "destroy", cause), min, max),
  ),
  choice: {
    quotes: "amountPerCard",
    prompt: ({ amountPerCard }, { min, max }) =>
      line`choose ${countedRange(min, max, "card")} to ${term("destroy", "destroy")} for ${yieldOf(amountPerCard, max)}`,
    answer(draft, { amountPerCard }, picks, { cause }) {
      destroyInHand(draft, picks, "burn", cause);
      moveCounter(draft, HEAT, amountPerCard * picks.length, cause);
    },
  },
  text: ({ min, max, amountPerCard }) => [
    line`${term("destroy", "destroy")} ${countedRange(min, max, "card")} in hand to gain ${yieldOf(amountPerCard, max)}`,
  ],
  references: () => [{ path: ["kind"], to: "counter", name: "heat", isWritten: true }],
};
