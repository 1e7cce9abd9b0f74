import { type Condition, conditionSchema } from "../../language/amount.ts";
import type { Scope } from "../../model/state.ts";
import { holds } from "../../read/read.ts";
import type { Position } from "../../rules/draft.ts";
import { clause, closedClause, sizesText } from "../../text/clauses.ts";
import { enoughOf } from "../../text/condition-text.ts";
import { about } from "../../text/context.ts";
import { line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { anyEffect } from "../nested.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, pushEffect } from "../step.ts";
import type { Effect } from "../table.ts";

export interface If {
  readonly kind: "If";
  readonly when: Condition;
  readonly then: Effect;
  readonly else?: Effect;
}

const schema = z.strictObject({
  kind: z.literal("If"),
  when: conditionSchema,
  // biome-ignore lint/suspicious/noThenProperty: the card language names it so, and it is never a function.
  get then(): z.ZodType<Effect> {
    return anyEffect();
  },
  get else(): z.ZodOptional<z.ZodType<Effect>> {
    return anyEffect().optional();
  },
});

function taken(position: Position, effect: If, scope: Scope): Effect | undefined {
  return holds(position, scope, effect.when) ? effect.then : effect.else;
}

export const ifEffect: EffectRule<If> = {
  schema,
  nests: true,
  needsScope: true,
  progress: (effect, measure) => measure.progress(measure.holds(effect.when) ? effect.then : effect.else),
  canAct(position, effect, scope) {
    const branch = taken(position, effect, scope);
    return branch !== undefined && canAct(position, branch, scope);
  },
  resolve(draft, effect, step) {
    const branch = taken(draft, effect, step);
    if (branch) pushEffect(draft, branch, step);
  },
  idiom(effect, context) {
    const { when, then, else: otherwise } = effect;
    if (otherwise) return sizesText(effect, context, context);
    const enough = !context.ruleFor(then).nests && enoughOf(when);
    if (!enough) return null;
    // An intent stands alone under its hazard's name, so "it" can be no other card.
    const inner = context.field === "intent" && !context.isClause ? about(context, "hazard", true) : context;
    return line`${clause(then, context)} unless ${context.sayCondition(enough, inner)}`;
  },
  text({ when, then, else: otherwise }, context) {
    const condition = context.sayCondition(when, context);
    if (!otherwise) return [line`if ${condition}, ${clause(then, context)}`];
    const [first, second] = [closedClause(then, context), clause(otherwise, context)];
    return context.isClause
      ? [line`if ${condition}, ${first}; otherwise ${second}`]
      : [line`if ${condition}, ${first}`, line`otherwise, ${second}`];
  },
};
