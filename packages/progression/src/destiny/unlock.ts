import { DEFAULT_RUN_MODIFIERS, type Powers, type RunModifiers } from "@walkers-wake/engine";
import { addModifiers } from "./add-modifiers.ts";

const STARTING_STATS = {
  heat: "extraStartHeat",
  light: "extraStartLight",
  brace: "extraStartBrace",
  energy: "extraStartEnergy",
  hp: "extraMaxHp",
} as const;

export type UnlockEffect =
  | { readonly type: "startingStat"; readonly stat: keyof typeof STARTING_STATS; readonly amount: number }
  | ({ readonly type: "keepsake" } & Powers)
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

function changesOf({ name, effect }: Unlock): Partial<RunModifiers> {
  if (effect.type === "startingStat") return { [STARTING_STATS[effect.stat]]: effect.amount };
  if (effect.type !== "keepsake") return { [effect.type]: effect.cards };
  const { type: kind, ...powers } = effect;
  return { keepsakes: [{ kind, name, keywords: [], ...powers }] };
}

/** An id that the catalog does not have is passed over. */
export function buildRunModifiers(activeIds: readonly string[], catalog: readonly Unlock[]): RunModifiers {
  return catalog
    .filter(({ id }) => activeIds.includes(id))
    .reduce((modifiers, unlock) => addModifiers(modifiers, changesOf(unlock)), DEFAULT_RUN_MODIFIERS);
}
