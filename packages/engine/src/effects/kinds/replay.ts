import { kitOf } from "../../model/rulebook.ts";
import { bare, type Card, type Scope } from "../../model/state.ts";
import { emit, type Position } from "../../rules/draft.ts";
import { changeCounter } from "../../rules/resources.ts";
import { mention } from "../../text/context.ts";
import { line, term } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { backlashOf, replayable } from "../replayed.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, pushEffect } from "../step.ts";
import { findSubject, subjectField } from "../subject.ts";
import type { Effect } from "../table.ts";

const schema = z.strictObject({ kind: z.literal("Replay"), against: z.boolean().optional(), ...subjectField });
type Replay = z.output<typeof schema>;

/** It is the replayed card that speaks, and nothing was paid for it. */
const scopeOf = (card: Card): Scope => ({ cause: { kind: "card", card: bare(card) }, self: card, that: 0 });

function replayed(position: Position, step: Replay, scope: Scope): [Card, Effect] | null {
  const card = findSubject(position, step, scope)?.card;
  const effect = card && replayable(kitOf(position.rules, card).template);
  return card && effect ? [card, effect] : null;
}

export const replay: EffectRule<Replay> = {
  schema,
  needsScope: true,
  leadsToAsking: ({ against }) => !against,
  canAct(position, step, scope) {
    const found = replayed(position, step, scope);
    if (!found) return false;
    const [card, effect] = found;
    return step.against ? backlashOf(position, card) > 0 : canAct(position, effect, scopeOf(card));
  },
  resolve(draft, written, step) {
    const found = replayed(draft, written, step);
    if (!found) return;
    const [[card, effect], { against = false }] = [found, written];
    emit(draft, { type: "CardReplayed", cause: step.cause, card, isAgainst: against });
    if (against) changeCounter(draft, "hp", -backlashOf(draft, card), step);
    else pushEffect(draft, effect, scopeOf(card));
  },
  text: ({ against, card }, context) => [
    line`replay ${mention(context, card)}${against ? line` ${term("hp", "against you")}` : ""}`,
  ],
};
