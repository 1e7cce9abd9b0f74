import type { If } from "../effects/kinds/if.ts";
import type { Effect } from "../effects/table.ts";
import { walkEffect } from "../language/walk.ts";
import type { TextContext } from "./context.ts";
import { joinLines, type Line, line } from "./line.ts";
import { variantsOf } from "./variants.ts";

/** An effect as part of a sentence: "lose 1 HP, then draw 1". */
export function clause(effect: Effect, context: TextContext): Line {
  const clauses = context.say(effect, { ...context, isClause: true });
  return clauses.length > 0 ? joinLines(clauses, ", then ") : line`do nothing`;
}

/** For a branch or an intent, which must say something. */
export function orNothing(clauses: readonly Line[]): readonly Line[] {
  return clauses.length > 0 ? clauses : [line`nothing`];
}

/** Whether the words that follow an effect could be taken for a part of it. */
export function isOpenEnded(effect: Effect, { ruleFor }: TextContext): boolean {
  return [...walkEffect(effect)].some(({ effect: step }) => {
    if (step.kind === "With") return !ruleFor(step.do).needsScope;
    return step.kind === "If" || (step.kind === "Modal" && !step.labels);
  });
}

/** A clause that more words will follow. */
export function closedClause(effect: Effect, context: TextContext): Line {
  return isOpenEnded(effect, context) ? line`(${clause(effect, context)})` : clause(effect, context);
}

/** "deal 1 Progress, or 4 if …", for an `If` that only picks a size. `inner` words the condition. */
export function sizesText({ when, then, else: otherwise }: If, context: TextContext, inner: TextContext): Line | null {
  const size = otherwise && variantsOf([then, otherwise])?.sizes[0];
  return size ? line`${clause(otherwise, context)}, or ${size} if ${inner.sayCondition(when, inner)}` : null;
}
