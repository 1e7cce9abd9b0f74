import type { Action, World } from "@walkers-wake/engine";
import type { Bot } from "../bot.ts";
import { expert } from "../players/expert.ts";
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

/**
 * The number of each day's deal, by month, where players may already have been given it. A planner that plays otherwise
 * would settle on other deals, so a release that changes it adds the days up to its own.
 */
const GIVEN_DEALS: Readonly<Record<string, string>> = { "2027-01": "2111112111113211111131111113123" };

function* attemptsAt(date: string): Generator<readonly [deal: number, bot: Bot]> {
  const given = Number(GIVEN_DEALS[date.slice(0, 7)]?.[Number(date.slice(8)) - 1]);
  if (given) for (const bot of [planner, expert]) yield [given, bot];
  for (let deal = 1; deal <= MOST_DEALS; deal++) yield [deal, planner];
}

/** Deals the date's seeds in order until a bot wins one, with no modifiers. It yields each deal's number first. */
export function* proveDaily(world: World, date: string): Generator<number, Proof | null> {
  for (const [deal, bot] of attemptsAt(date)) {
    yield deal;
    const seed = `daily-${date}-${deal}`;
    const { state, actions } = playRun(world, bot, seed);
    if (state.status === "won") return { seed, actions };
  }
  return null;
}
