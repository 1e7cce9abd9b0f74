import type { Action, World } from "@walkers-wake/engine";
import { planner } from "../players/planner.ts";
import { playRun } from "../run.ts";

const DAY_MS = 86_400_000;
/** A world that the planner wins even one time in five is all but sure to be won within this many deals. */
export const MOST_DEALS = 100;

/** A deal, and the moves with which a fair bot won it. */
export interface Proof {
  readonly seed: string;
  readonly actions: readonly Action[];
}

/** The worlds take turns, in the order of their ids. `date` is `YYYY-MM-DD`, in UTC. */
export function dailyWorldId(ids: readonly string[], date: string): string {
  // biome-ignore lint/style/noRestrictedGlobals: parsing a date reads no clock.
  return ids.toSorted()[(Date.parse(date) / DAY_MS) % ids.length] as string;
}

/** Deals the date's seeds in order until the planner wins one, with no modifiers. It yields each deal's number first. */
export function* proveDaily(world: World, date: string): Generator<number, Proof | null> {
  for (let deal = 1; deal <= MOST_DEALS; deal++) {
    yield deal;
    const seed = `daily-${date}-${deal}`;
    const { state, actions } = playRun(world, planner, seed);
    if (state.status === "won") return { seed, actions };
  }
  return null;
}
