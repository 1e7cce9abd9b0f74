import { amountField } from "../../model/fields.ts";
import { destroyInHand, playerCardsInHand } from "../../rules/hand.ts";
import { changeHeat } from "../../rules/resources.ts";
import { countedRange, type Line, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import { isOrdered, rangeFields, UNORDERED } from "../range.ts";
import type { EffectRule } from "../rule.ts";

const schema = z
  .strictObject({ kind: z.literal("BurnForHeat"), ...rangeFields, amountPerCard: amountField })
  .refine(isOrdered, UNORDERED);
type BurnForHeat = z.output<typeof schema>;

function yieldOf(amountPerCard: number, most: number): Line {
  return line`${term("heat", `${amountPerCard} Heat`)}${most > 1 ? " each" : ""}`;
}

export const burnForHeat: EffectRule<BurnForHeat> = {
  schema,
  mechanic: "freeze",
  gauge: "heat",
  ...asks<BurnForHeat>((position, { min, max }) => pickFrom("card", playerCardsInHand(position), min, max)),
  choice: {
    prompt: ({ amountPerCard }, { min, max }) =>
      line`Choose ${countedRange(min, max, "card")} to ${term("destroy", "destroy")} for ${yieldOf(amountPerCard, max)}`,
    answer(draft, { amountPerCard }, picks, { cause }) {
      destroyInHand(draft, picks, "burn", cause);
      changeHeat(draft, amountPerCard * picks.length, cause);
    },
  },
  text: ({ min, max, amountPerCard }) => [
    line`${term("destroy", "Destroy")} ${countedRange(min, max, "card")} in hand to gain ${yieldOf(amountPerCard, max)}.`,
  ],
};
