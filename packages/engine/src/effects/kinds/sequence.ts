import { clause, isOpenEnded } from "../../text/clauses.ts";
import type { TextContext } from "../../text/context.ts";
import { withNow } from "../../text/lasting.ts";
import { type Line, line } from "../../text/line.ts";
import { z } from "../../zod.ts";
import { anyEffect } from "../nested.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, pushEffect } from "../step.ts";
import type { Effect } from "../table.ts";

export interface Sequence {
  readonly kind: "Sequence";
  readonly steps: readonly Effect[];
}

const schema = z.strictObject({
  kind: z.literal("Sequence"),
  get steps(): z.ZodArray<z.ZodType<Effect>> {
    return z.array(anyEffect()).min(1).max(1000);
  },
});

/** Neighbouring steps of one kind, grouped. */
function runsOf(steps: readonly Effect[]): [Effect, ...Effect[]][] {
  const runs: [Effect, ...Effect[]][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run?.[0].kind === step.kind) run.push(step);
    else runs.push([step]);
  }
  return runs;
}

/** A step that others follow must be seen to end: they are no part of its last branch. */
function stepText(step: Effect, isLast: boolean, context: TextContext): Line[] {
  if (isLast || !isOpenEnded(step, context)) return context.say(step, context);
  if (context.isClause) return [line`(${clause(step, context)})`];
  return context.say(step, { ...context, isClause: step.kind !== "If" && step.kind !== "Sequence" });
}

export const sequence: EffectRule<Sequence> = {
  schema,
  nests: true,
  progress: ({ steps }, measure) => steps.reduce((sum, step) => sum + measure.progress(step), 0),
  canAct(position, { steps }, scope) {
    for (let i = 0; i < steps.length; i++) if (canAct(position, steps[i] as Effect, scope)) return true;
    return false;
  },
  resolve(draft, { steps }, scope) {
    for (let i = steps.length - 1; i >= 0; i--) pushEffect(draft, steps[i] as Effect, scope);
  },
  text({ steps }, context) {
    const at = (step: Effect): TextContext => (step === steps[0] ? context : { ...context, isLater: true });
    return withNow(
      runsOf(steps).flatMap(
        (run) =>
          context.ruleFor(run[0]).textOfRun?.(run, at(run[0])) ??
          run.flatMap((step) => stepText(step, step === steps.at(-1), at(step))),
      ),
    );
  },
};
