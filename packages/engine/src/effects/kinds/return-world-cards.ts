import { hazardOf } from "../../model/world.ts";
import { emit } from "../../rules/draft.ts";
import { takeFromHand, visibleHazards } from "../../rules/hand.ts";
import { shuffleIn } from "../../rules/world-deck.ts";
import { countedRange } from "../../text/grammar.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import { isOrdered, rangeFields, UNORDERED } from "../range.ts";
import type { EffectRule } from "../rule.ts";

const schema = z.strictObject({ kind: z.literal("ReturnWorldCards"), ...rangeFields }).refine(isOrdered, UNORDERED);
type ReturnWorldCards = z.output<typeof schema>;

export const returnWorldCards: EffectRule<ReturnWorldCards> = {
  schema,
  isOnHazards: true,
  ...asks<ReturnWorldCards>((position, { min, max }) => {
    const movable = visibleHazards(position).filter((card) => hazardOf(position.world, card).canExile);
    return pickFrom("hazard", movable, min, max);
  }),
  choice: {
    prompt: (_, { min, max }) =>
      line`choose ${countedRange(min, max, "hazard")} to ${term("return", "return")} to the world deck`,
    answer(draft, _, picks, { cause }) {
      const cards = takeFromHand(draft, picks);
      for (const card of cards) shuffleIn(draft, card);
      if (cards.length > 0) emit(draft, { type: "HazardsReturned", cause, cards });
    },
  },
  text: ({ min, max }) => [line`${term("return", "return")} ${countedRange(min, max, "hazard")} to the world deck`],
};
