import type { Card, CardId } from "../../model/state.ts";
import { templateOf } from "../../model/world.ts";
import { isVisibleHazard, type Position } from "../../rules/hand.ts";
import { hit } from "../../rules/hazards.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { ask } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { strikeAmount, strikeFields, strikeReferences, strikeText } from "../strike.ts";

const schema = z.strictObject({ kind: z.literal("DealProgress"), ...strikeFields });
type DealProgress = z.output<typeof schema>;

function isTarget({ world, state }: Position, effect: DealProgress, card: Card): boolean {
  const template = templateOf(world, card.templateId);
  return isVisibleHazard(template, state.light) && strikeAmount(effect, template) > 0;
}

export const dealProgress: EffectRule<DealProgress> = {
  schema,
  // The commonest effect, so it stops at the first target, where `asks` would list them all.
  canAct(position, effect) {
    for (const card of position.state.hand) if (isTarget(position, effect, card)) return true;
    return false;
  },
  resolve(draft, effect, cause) {
    const options: CardId[] = [];
    for (const card of draft.state.hand) if (isTarget(draft, effect, card)) options.push(card.id);
    ask(draft, { kind: "hazard", options, min: 1, max: 1 }, effect, cause);
  },
  choice: {
    prompt: () => line`Choose a hazard to ${term("progress", "hit")}`,
    answer(draft, effect, picks, { cause }) {
      for (const cardId of picks) hit(draft, cardId, effect, cause);
    },
  },
  text: (effect) => strikeText(effect),
  references: strikeReferences,
};
