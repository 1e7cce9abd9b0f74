import type { Effect, PlayerTemplate } from "@walkers-wake/engine";

type Plain<T> = T extends { readonly kind: "Counter" | "Cards" | "Times" | "Mark" | "Stat" | "That" }
  ? never
  : T extends { readonly kind: "Sequence" | "Modal" }
    ? T
    : T extends object
      ? { [K in keyof T]: Plain<T[K]> }
      : T;
export type PlainEffect = Plain<Effect>;

const COUNTS = ["Counter", "Cards", "Times", "Mark", "Stat", "That"];

/** An effect with each counted amount taken as 2. */
export function plain(effect: Effect): PlainEffect {
  return JSON.parse(JSON.stringify(effect), (_, value) => (COUNTS.includes(value?.kind) ? 2 : value));
}

export function energyOf({ energyCost }: PlayerTemplate): number {
  return energyCost === "X" ? 0 : energyCost;
}
