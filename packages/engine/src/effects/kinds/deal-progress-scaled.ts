import { visibleHazards } from "../../rules/hand.ts";
import { hit } from "../../rules/hazards.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { asks, pickFrom } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { scaledAmount, scaleFields, scaleReferences, scaleText } from "../scale.ts";

const schema = z.strictObject({ kind: z.literal("DealProgressScaled"), ...scaleFields });
type DealProgressScaled = z.output<typeof schema>;

export const dealProgressScaled: EffectRule<DealProgressScaled> = {
  schema,
  mechanic: "spore",
  ...asks<DealProgressScaled>((position, effect) =>
    pickFrom("hazard", scaledAmount(position, effect, "seen") > 0 ? visibleHazards(position) : [], 1, 1),
  ),
  choice: {
    prompt: () => line`Choose a hazard to ${term("progress", "hit")}`,
    answer(draft, effect, picks, { cause }) {
      for (const cardId of picks) hit(draft, cardId, { base: scaledAmount(draft, effect) }, cause);
    },
  },
  text: (effect) => [line`Deal ${scaleText(effect, "progress", "Progress")}.`],
  references: scaleReferences,
};
