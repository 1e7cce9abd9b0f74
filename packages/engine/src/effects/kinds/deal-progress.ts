import type { CardId } from "../../model/state.ts";
import { templateOf } from "../../model/world.ts";
import { isVisibleHazard } from "../../rules/hand.ts";
import { hit } from "../../rules/hazards.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { strikeAmount, strikeFields, strikeReferences, strikeText } from "../strike.ts";

const schema = z.strictObject({ kind: z.literal("DealProgress"), ...strikeFields });
type DealProgress = z.output<typeof schema>;

export const dealProgress: EffectRule<DealProgress> = {
  schema,
  ...asks<DealProgress>(({ world, state }, effect) => {
    const options: CardId[] = [];
    for (const card of state.hand) {
      const template = templateOf(world, card.templateId);
      if (isVisibleHazard(template, state.light) && strikeAmount(effect, template) > 0) options.push(card.id);
    }
    return { kind: "hazard", options, min: 1, max: 1 };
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
