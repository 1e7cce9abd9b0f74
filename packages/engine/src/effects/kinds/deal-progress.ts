import { leastOf } from "../../language/amount.ts";
import { kitBy } from "../../model/rulebook.ts";
import type { Card, CardId } from "../../model/state.ts";
import type { Position } from "../../rules/draft.ts";
import { hit } from "../../rules/hazards.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { ask } from "../ask.ts";
import type { EffectRule } from "../rule.ts";
import { type Strike, strikeAmount, strikeFields, strikeReferences, strikeText } from "../strike.ts";

const schema = z.strictObject({ kind: z.literal("DealProgress"), ...strikeFields });
type Rule = EffectRule<z.output<typeof schema>>;

/** A hazard that a change shields from the hit is a target still: the preview says that the hit is wasted. */
function isTarget({ rules, state }: Position, strike: Strike, card: Card): boolean {
  const { isHazard, depth, keywords } = kitBy(rules, card.id, card.templateId);
  return isHazard && depth <= state.light && (strike.base > 0 || strikeAmount(strike, keywords) > 0);
}

export const dealProgress: Rule & Required<Pick<Rule, "canAct" | "choice">> = {
  schema,
  isOnHazards: true,
  progress: ({ base }, measure) => measure.amount(base),
  actsOnAnyHazard: ({ base }) => leastOf(base) > 0,
  // The commonest effect, so it stops at the first target, where `asks` would list them all.
  canAct(position, effect) {
    for (const card of position.state.hand) if (isTarget(position, effect, card)) return true;
    return false;
  },
  resolve(draft, effect, step) {
    const options: CardId[] = [];
    const { hand } = draft.state;
    for (let place = 0; place < hand.length; place++)
      if (isTarget(draft, effect, hand[place] as Card)) options.push((hand[place] as Card).id);
    ask(draft, { kind: "hazard", options, min: 1, max: 1 }, step);
  },
  choice: {
    prompt: () => line`choose a hazard to ${term("progress", "hit")}`,
    answer(draft, effect, picks, choice) {
      hit(draft, picks[0] as CardId, effect, choice);
    },
  },
  text: strikeText,
  references: strikeReferences,
};
