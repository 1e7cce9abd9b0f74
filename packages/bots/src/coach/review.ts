import { advance, type GameState, type PlayerView, sampleState, type World } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import { planner } from "../players/planner.ts";
import { playOn } from "../run.ts";

/** One turn of a run, as its player saw it. */
export interface PlayedTurn {
  readonly start: PlayerView;
  /** Just before End turn was pressed or, if the run ended first, as it ended. */
  readonly end: PlayerView;
}

/** How often the planner won, of `rounds` tries from each end of a turn. */
export interface TurnTally {
  readonly rounds: number;
  readonly winsFromStart: number;
  readonly winsFromEnd: number;
  /** The rounds in which only one of the two was won. */
  readonly disagreements: number;
}

/** How many times a post-mortem tries each turn. The standard error of a chance is then at most 9 points. */
export const REVIEW_ROUNDS = 32;

export const NO_TRIES: TurnTally = { rounds: 0, winsFromStart: 0, winsFromEnd: 0, disagreements: 0 };

/** A fall must be this many standard errors, and this large, to be put down to the turn and not to sampling. */
const [LEAST_SIGMAS, LEAST_COST] = [2, 0.1];

function isWon(world: World, from: GameState): boolean {
  let state = from;
  for (const step of playOn(world, planner, from)) state = step.state;
  return state.status === "won";
}

/** Adds one more try from each end of a turn. Both start from views, so neither knows what the player could not. */
export function tryTurn(world: World, { start, end }: PlayedTurn, tally: TurnTally): TurnTally {
  const sample = (view: PlayerView): GameState => sampleState(world, view, `review ${tally.rounds}`);
  const fromStart = isWon(world, sample(start));
  const fromEnd = isWon(world, end.status === "playing" ? advance(world, sample(end), END_TURN).state : sample(end));
  return addTry(tally, fromStart, fromEnd);
}

export function addTry(tally: TurnTally, fromStart: boolean, fromEnd: boolean): TurnTally {
  return {
    rounds: tally.rounds + 1,
    winsFromStart: tally.winsFromStart + Number(fromStart),
    winsFromEnd: tally.winsFromEnd + Number(fromEnd),
    disagreements: tally.disagreements + Number(fromStart !== fromEnd),
  };
}

/** How much of the chance of winning went during the turn, before the next deal. */
export function costOf({ rounds, winsFromStart, winsFromEnd }: TurnTally): number {
  return rounds === 0 ? 0 : (winsFromStart - winsFromEnd) / rounds;
}

/** McNemar's test, as the two tries of a round are a pair. */
export function isClear(tally: TurnTally, sigmas: number = LEAST_SIGMAS): boolean {
  return (
    costOf(tally) >= LEAST_COST && tally.winsFromStart - tally.winsFromEnd >= sigmas * Math.sqrt(tally.disagreements)
  );
}

/** The places of up to `most` turns that clearly cost something, costliest first. */
export function costliest(tallies: readonly TurnTally[], most: number): number[] {
  return [...tallies.entries()]
    .filter(([, tally]) => isClear(tally))
    .sort(([, a], [, b]) => costOf(b) - costOf(a))
    .slice(0, most)
    .map(([place]) => place);
}
