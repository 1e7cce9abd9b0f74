// What a profile has opened of the Journey. All of it widens the choice, and none of it adds strength.
import type { Atlas, Setup } from "@walkers-wake/journey";
import { UNLOCK_CATALOG } from "../destiny/catalog.ts";
import type { Priced } from "../destiny/destiny.ts";
import { isDeck } from "../destiny/unlock.ts";
import type { Profile } from "../profile/profile.ts";

export const MAX_JOURNEY_DEPTH = 10;

/** The worlds faced that open each of sets 1 to 7. A Journey faces at most four, so it opens at most one. */
export const SET_THRESHOLDS: readonly number[] = [1, 5, 10, 16, 23, 31, 40];

/** A Journey's deck `x` is sold as `deck-x`. One that is not here is open from the start. */
export const DECK_PRICES: readonly Priced[] = [...UNLOCK_CATALOG.filter(isDeck), { id: "deck-scavenger", cost: 25 }];

export function priceOfDeck(deck: string): Priced | undefined {
  return DECK_PRICES.find(({ id }) => id === `deck-${deck}`);
}

export function isDeckOpen({ owned }: Profile, deck: string): boolean {
  const price = priceOfDeck(deck);
  return !price || owned.includes(price.id);
}

/** Each depth is opened by winning the one before. */
export function deepestJourney({ journeys }: Profile): number {
  return Math.min(MAX_JOURNEY_DEPTH, (journeys.deepestWin ?? -1) + 1);
}

/** The sets from 1 to this are open. */
export function setsOpen({ journeys }: Profile): number {
  return SET_THRESHOLDS.filter((threshold) => journeys.worldsFaced >= threshold).length;
}

/** How many more worlds must be faced to open a set. */
export function worldsUntil({ journeys }: Profile, set: number): number {
  return Math.max(0, (SET_THRESHOLDS[set - 1] ?? 0) - journeys.worldsFaced);
}

/** Null once all are open. */
export function nextSet(profile: Profile): { readonly set: number; readonly worldsLeft: number } | null {
  const set = setsOpen(profile) + 1;
  return set > SET_THRESHOLDS.length ? null : { set, worldsLeft: worldsUntil(profile, set) };
}

export function waresOfSet({ wares }: Atlas, set: number): string[] {
  return Object.keys(wares).filter((id) => wares[id]?.set === set);
}

/** A depth that is not open gives the deepest that is. */
export function journeySetupOf(profile: Profile, { rules, wares }: Atlas, depth: number): Setup {
  return {
    depth: Math.max(0, Math.min(Math.trunc(depth) || 0, deepestJourney(profile))),
    decks: Object.keys(rules.decks).filter((deck) => isDeckOpen(profile, deck)),
    locked: Object.entries(wares).flatMap(([id, { set }]) => (set && worldsUntil(profile, set) > 0 ? [id] : [])),
  };
}
