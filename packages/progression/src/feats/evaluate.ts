import type { Condition, Feat } from "./feat.ts";
import { type FeatContext, resolveStat } from "./stat.ts";

function holds({ statId, operator, value }: Condition, context: FeatContext): boolean {
  const stat = resolveStat(statId, context);
  if (stat === undefined) return false;
  if (operator === "is") return stat === value;
  if (typeof stat !== "number" || typeof value !== "number") return false;
  return operator === "gte" ? stat >= value : operator === "lte" && stat <= value;
}

/** It fails closed: an unknown stat, an absent value or a mismatch of types never earns a feat. */
export function evaluateFeat({ conditions }: Feat, context: FeatContext): boolean {
  return conditions.length > 0 && conditions.every((condition) => holds(condition, context));
}

/** The condition that a feat's progress is measured by: its last with a threshold. */
export function goalOf({ conditions }: Feat): (Condition & { readonly value: number }) | undefined {
  return conditions.findLast(
    (condition): condition is Condition & { value: number } =>
      condition.operator !== "is" && typeof condition.value === "number",
  );
}

/** The better of `best` and this run's figure, which counts only if the run met the feat's other conditions. */
export function nearestTo(feat: Feat, context: FeatContext, best: number | undefined): number | undefined {
  const goal = goalOf(feat);
  const figure = goal && resolveStat(goal.statId, context);
  if (
    typeof figure !== "number" ||
    !feat.conditions.every((condition) => condition === goal || holds(condition, context))
  )
    return best;
  return (goal?.operator === "gte" ? Math.max : Math.min)(best ?? figure, figure);
}
