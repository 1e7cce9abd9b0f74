// Shorthand for the game's own feats.
import type { Condition, Feat } from "./feat.ts";

export const is = (statId: string, value: string): Condition => ({ statId, operator: "is", value });
export const atLeast = (statId: string, value: number): Condition => ({ statId, operator: "gte", value });
export const atMost = (statId: string, value: number): Condition => ({ statId, operator: "lte", value });

export const WON = is("outcome", "won");

export function feat(id: string, name: string, description: string, amount: number, ...conditions: Condition[]): Feat {
  return { id, name, description, conditions, reward: { items: [{ type: "memoryFragments", amount }] } };
}
