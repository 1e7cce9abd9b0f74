import { anyAmount, someAmount } from "../../language/amount.ts";
import { emit } from "../../rules/draft.ts";
import { frozenCards, setFrozen } from "../../rules/hand.ts";
import { HEAT, moveCounter } from "../../rules/resources.ts";
import { countedRange } from "../../text/grammar.ts";
import { type Line, line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("ThawCards"), amount: someAmount, heatCost: anyAmount });
type ThawCards = z.output<typeof schema>;

function price(heatCost: number | string, most: number | string): Line {
  return heatCost === 0 ? [] : line` for ${term("heat", `${heatCost} Heat`)}${most === 1 ? "" : " each"}`;
}

export const thawCards: EffectRule<ThawCards> = {
  schema,
  mechanic: "freeze",
  isOnHand: true,
  ...asks<ThawCards>((position, { amount, heatCost }) => {
    const affordable = heatCost === 0 ? amount : Math.floor(position.state.heat / heatCost);
    return pickFrom("card", frozenCards(position), 1, Math.min(amount, affordable));
  }),
  choice: {
    quotes: "heatCost",
    prompt: ({ heatCost }, { min, max }) =>
      line`choose ${countedRange(min, max, "frozen card")} to ${term("thaw", "thaw")}${price(heatCost, max)}`,
    answer(draft, { heatCost }, picks, { cause }) {
      moveCounter(draft, HEAT, -heatCost * picks.length, cause);
      emit(draft, {
        type: "CardsThawed",
        cause,
        cards: setFrozen(
          draft,
          frozenCards(draft).filter(({ id }) => picks.includes(id)),
          0,
        ),
        by: "heat",
      });
    },
  },
  text: ({ amount, heatCost }) => [
    line`${term("thaw", `thaw ${countedRange(1, amount, "card")}`)}${price(heatCost, amount)}`,
  ],
  references: () => [{ path: ["kind"], to: "counter", name: "heat", isWritten: true }],
};
