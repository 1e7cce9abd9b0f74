import { z } from "../../zod.ts";
import type { EffectRule } from "../rule.ts";
import { canAct, type Effect, effectSchema, ruleFor } from "../table.ts";

export interface Sequence {
  readonly kind: "Sequence";
  readonly steps: readonly Effect[];
}

const schema = z.strictObject({
  kind: z.literal("Sequence"),
  get steps(): z.ZodArray<z.ZodType<Effect>> {
    return z.array(effectSchema).min(1).max(1000);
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

export const sequence: EffectRule<Sequence> = {
  schema,
  canAct(position, { steps }) {
    for (let i = 0; i < steps.length; i++) if (canAct(position, steps[i] as Effect)) return true;
    return false;
  },
  resolve(draft, { steps }, cause) {
    for (let i = steps.length - 1; i >= 0; i--) draft.stack.push({ kind: "effect", effect: steps[i] as Effect, cause });
  },
  text: ({ steps }, context) =>
    runsOf(steps).flatMap((run) => {
      const rule = ruleFor(run[0]);
      return rule.textOfRun?.(run, context) ?? run.flatMap((step) => rule.text(step, context));
    }),
  children: ({ steps }) => ({ field: "steps", effects: steps }),
};
