import { atEdge, EDGES } from "../../model/lists.ts";
import type { Card, Scope } from "../../model/state.ts";
import { emit, type Position } from "../../rules/draft.ts";
import { isHazard } from "../../rules/hand.ts";
import { mention } from "../../text/context.ts";
import { line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { findUnfixed, subjectField } from "../subject.ts";

const schema = z.strictObject({ kind: z.literal("Reseat"), to: z.enum(EDGES), ...subjectField });
type Reseat = z.output<typeof schema>;

/** The card to move, unless it is out of the hand or already there. */
function mover(position: Position, effect: Reseat, scope: Scope): Card | null {
  const found = findUnfixed(position, effect, scope);
  if (found?.zone !== "hand") return null;
  const row = position.state.hand.filter((card) => isHazard(position, card) === isHazard(position, found.card));
  position.work += position.state.hand.length;
  return row.at(effect.to === "start" ? 0 : -1) === found.card ? null : found.card;
}

export const reseat: EffectRule<Reseat> = {
  schema,
  needsScope: true,
  canAct: (position, effect, scope) => mover(position, effect, scope) !== null,
  resolve(draft, effect, step) {
    const card = mover(draft, effect, step);
    if (!card) return;
    draft.state.hand = atEdge(draft.state.hand, card, effect.to);
    emit(draft, { type: "CardReseated", cause: step.cause, card, to: effect.to });
  },
  text: ({ to, card }, context) => [line`move ${mention(context, card)} to the ${to} of the row`],
};
