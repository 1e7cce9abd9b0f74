import { emit, pushStep } from "../../rules/draft.ts";
import { hazardsInHand } from "../../rules/hand.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { strikeFields, strikeReferences, strikeText } from "../strike.ts";

const schema = z.strictObject({ kind: z.literal("DealProgressAll"), ...strikeFields });
type DealProgressAll = z.output<typeof schema>;

export const dealProgressAll: EffectRule<DealProgressAll> = {
  schema,
  isOnHazards: true,
  firesHooks: true,
  progress: ({ base }, measure) => measure.amount(base),
  actsOnAnyHazard: () => true,
  canAct: (position) => hazardsInHand(position).length > 0,
  resolve(draft, { base, bonus }, { cause }) {
    const strike = bonus ? { base, bonus } : { base };
    const cards = hazardsInHand(draft);
    if (cards.length > 0) emit(draft, { type: "HazardsSwept", cause, cards });
    for (const { id } of cards.toReversed()) pushStep(draft, { kind: "hit", cardId: id, strike, cause });
  },
  text: (effect, context) => strikeText(effect, context, " to every hazard"),
  references: strikeReferences,
};
