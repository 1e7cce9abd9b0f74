import type { RunModifiers } from "@walkers-wake/engine";

/** What a Blessing or a depth can add. A run's own acts and starting keepsakes are for a Journey to set. */
export type Additions = Partial<Omit<RunModifiers, "acts" | "startKeepsakes">>;

/** Numbers, keepsakes and extra cards add up. A starter deck replaces the one before. */
export function addModifiers(base: RunModifiers, more: Additions): RunModifiers {
  const { starterDeck, keepsakes = [], extraCards = [], extraThreats = [], ...numbers } = more;
  const sums = Object.entries(numbers).map(([name, amount]) => [name, base[name as keyof typeof numbers] + amount]);
  return {
    ...base,
    ...Object.fromEntries(sums),
    starterDeck: starterDeck ?? base.starterDeck,
    keepsakes: [...base.keepsakes, ...keepsakes],
    extraCards: [...base.extraCards, ...extraCards],
    extraThreats: base.extraThreats.map((count, act) => count + (extraThreats[act] ?? 0)),
  };
}
