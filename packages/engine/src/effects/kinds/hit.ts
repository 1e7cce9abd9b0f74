import { anyAmount } from "../../language/amount.ts";
import type { Card, Scope } from "../../model/state.ts";
import type { Position } from "../../rules/draft.ts";
import { isHazard } from "../../rules/hand.ts";
import { hit } from "../../rules/hazards.ts";
import { mention } from "../../text/context.ts";
import { line } from "../../text/line.ts";
import { progressTerm } from "../../text/names.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { findSubject, subjectField } from "../subject.ts";

const schema = z.strictObject({ kind: z.literal("Hit"), amount: anyAmount, ...subjectField });
type Hit = z.output<typeof schema>;

function target(position: Position, effect: Hit, scope: Scope): Card | null {
  const card = findSubject(position, effect, scope)?.card;
  return card && isHazard(position, card) ? card : null;
}

export const hitEffect: EffectRule<Hit> = {
  schema,
  needsScope: true,
  progress: ({ amount }, measure) => measure.amount(amount),
  canAct: (position, effect, scope) => effect.amount > 0 && target(position, effect, scope) !== null,
  resolve(draft, effect, step) {
    const hazard = target(draft, effect, step);
    if (hazard) hit(draft, hazard.id, { base: effect.amount }, step);
  },
  text: ({ amount, card }, context) => [line`deal ${progressTerm(amount)} to ${mention(context, card)}`],
};
