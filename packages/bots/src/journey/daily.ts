import { type Atlas, DEFAULT_SETUP, type JourneyAction, type Setup } from "@walkers-wake/journey";
import { dailyWorldId as inTurn, MOST_DEALS } from "../coach/daily.ts";
import { planner } from "../players/planner.ts";
import { playJourney } from "./play.ts";

/** A Journey, and the actions with which a fair bot won it. */
export interface JourneyProof {
  readonly seed: string;
  readonly setup: Setup;
  readonly actions: readonly JourneyAction[];
}

/** The starter decks take turns, at depth 0 and with nothing locked. `date` is `YYYY-MM-DD`, in UTC. */
export function dailySetup(atlas: Atlas, date: string): Setup {
  return { ...DEFAULT_SETUP, decks: [inTurn(Object.keys(atlas.rules.decks), date)] };
}

/** Deals the date's seeds in order until the planner wins one. It yields each deal's number first. */
export function* proveDailyJourney(atlas: Atlas, date: string): Generator<number, JourneyProof | null> {
  const setup = dailySetup(atlas, date);
  for (let deal = 1; deal <= MOST_DEALS; deal++) {
    yield deal;
    const seed = `journey-${date}-${deal}`;
    const { state, actions } = playJourney(atlas, planner, seed, setup);
    if (state.status === "won") return { seed, setup, actions };
  }
  return null;
}
