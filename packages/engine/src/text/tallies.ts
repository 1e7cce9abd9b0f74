import { isCount, isUnscaled } from "../language/amount.ts";
import { MAX_AMOUNT } from "../model/limits.ts";
import { own } from "../model/lists.ts";
import type { World } from "../model/world.ts";

/** Whether a mark is the Progress that its bearer took this turn: a rule of the world adds each hit, and it is wiped each turn. */
export function talliesHits({ marks = {}, rules }: World, name: string): boolean {
  if (own(marks, name)?.eachTurn !== -MAX_AMOUNT) return false;
  return (rules?.triggers ?? []).some(({ on, when, from, limit, effect }) => {
    if (on !== "hit" || (when ?? from ?? limit) !== undefined || effect.kind !== "AddMark") return false;
    return effect.name === name && isCount(effect.by) && effect.by.kind === "That" && isUnscaled(effect.by);
  });
}
