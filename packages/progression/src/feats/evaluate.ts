import type { Condition, Feat } from "./feat.ts";
import { type FeatContext, runStats, type Stats } from "./stat.ts";

function holds({ statId, operator, value }: Condition, stats: Stats): boolean {
  const stat = stats(statId);
  if (stat === undefined) return false;
  if (operator === "is") return stat === value;
  if (typeof stat !== "number" || typeof value !== "number") return false;
  return operator === "gte" ? stat >= value : operator === "lte" && stat <= value;
}

/** It fails closed: an unknown stat, an absent value or a mismatch of types never earns a feat. */
export function isMet({ conditions }: Feat, stats: Stats): boolean {
  return conditions.length > 0 && conditions.every((condition) => holds(condition, stats));
}

export function evaluateFeat(feat: Feat, context: FeatContext): boolean {
  return isMet(feat, runStats(context));
}

/** The condition that a feat's progress is measured by: its last with a threshold. */
export function goalOf({ conditions }: Feat): (Condition & { readonly value: number }) | undefined {
  return conditions.findLast(
    (condition): condition is Condition & { value: number } =>
      condition.operator !== "is" && typeof condition.value === "number",
  );
}

/** The better of `best` and this run's figure, which counts only if the run met the feat's other conditions. */
export function nearestTo(feat: Feat, stats: Stats, best: number | undefined): number | undefined {
  const goal = goalOf(feat);
  const figure = goal && stats(goal.statId);
  if (
    typeof figure !== "number" ||
    !feat.conditions.every((condition) => condition === goal || holds(condition, stats))
  )
    return best;
  return (goal?.operator === "gte" ? Math.max : Math.min)(best ?? figure, figure);
}
