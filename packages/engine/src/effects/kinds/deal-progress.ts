import { where } from "../../model/lists.ts";
import { hazardOf } from "../../model/world.ts";
import { visibleHazards } from "../../rules/hand.ts";
import { hit } from "../../rules/hazards.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { strikeAmount, strikeFields, strikeReferences, strikeText } from "../strike.ts";

const schema = z.strictObject({ kind: z.literal("DealProgress"), ...strikeFields });
type DealProgress = z.output<typeof schema>;

export const dealProgress: EffectRule<DealProgress> = {
  schema,
  ...asks<DealProgress>((position, effect) => {
    const targets = where(
      visibleHazards(position),
      (card) => effect.base > 0 || strikeAmount(effect, hazardOf(position.world, card)) > 0,
    );
    return pickFrom("hazard", targets, 1, 1);
  }),
  choice: {
    prompt: () => line`Choose a hazard to ${term("progress", "hit")}`,
    answer(draft, effect, picks, { cause }) {
      for (const cardId of picks) hit(draft, cardId, effect, cause);
    },
  },
  text: (effect) => strikeText(effect),
  references: strikeReferences,
};
