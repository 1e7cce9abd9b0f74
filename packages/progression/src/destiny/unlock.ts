import { DEFAULT_RUN_MODIFIERS, type RunModifiers } from "@walkers-wake/engine";
import { addModifiers } from "./add-modifiers.ts";

const STARTING_STATS = {
  heat: "extraStartHeat",
  light: "extraStartLight",
  brace: "extraStartBrace",
  energy: "extraStartEnergy",
  hp: "extraMaxHp",
} as const;

type Rule = { [K in keyof RunModifiers]: RunModifiers[K] extends number ? K : never }[keyof RunModifiers];

export type UnlockEffect =
  | { readonly type: "startingStat"; readonly stat: keyof typeof STARTING_STATS; readonly amount: number }
  | { readonly type: "rule"; readonly rule: Rule; readonly amount: number }
  | { readonly type: "extraCards" | "starterDeck"; readonly cards: readonly string[] };

/** A Blessing, or a starter deck. */
export interface Unlock {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** In Memory Fragments. */
  readonly cost: number;
  readonly destinyWeight: number;
  readonly effect: UnlockEffect;
}

export function isDeck(unlock: Unlock): boolean {
  return unlock.effect.type === "starterDeck";
}

function changesOf(effect: UnlockEffect): Partial<RunModifiers> {
  if (effect.type === "startingStat") return { [STARTING_STATS[effect.stat]]: effect.amount };
  return effect.type === "rule" ? { [effect.rule]: effect.amount } : { [effect.type]: effect.cards };
}

/** An id that the catalog does not have is passed over. */
export function buildRunModifiers(activeIds: readonly string[], catalog: readonly Unlock[]): RunModifiers {
  return catalog
    .filter(({ id }) => activeIds.includes(id))
    .reduce((modifiers, { effect }) => addModifiers(modifiers, changesOf(effect)), DEFAULT_RUN_MODIFIERS);
}
