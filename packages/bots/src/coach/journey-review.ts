import { type Atlas, advanceJourney, type JourneyState, type Pick, resampleJourney } from "@walkers-wake/journey";
import { END_TURN } from "../bot.ts";
import { rankPicks } from "../journey/choose.ts";
import { playJourneyOn } from "../journey/play.ts";
import { planner } from "../players/planner.ts";
import { type Inquiry, openPairs, tryPair } from "./inquiry.ts";
import type { MadePick, Moments, TakenTurn } from "./moments.ts";
import { addTry, NO_TRIES, REVIEW_ROUNDS, type TurnTally } from "./review.ts";

/** A post-mortem so far, in the order of its Moments. A turn's win is getting through its world. */
export interface JourneyReview {
  readonly picks: readonly Inquiry[];
  readonly turns: readonly TurnTally[];
}

export const NO_REVIEW: JourneyReview = { picks: [], turns: [] };

const MOST_RIVALS = 2;
/** So many rounds of a pick take about as long as one of every turn. */
const PAIRS_A_ROUND = 4;

/** The alternatives that the bot thinks better, at most one for each option. A Door, on which most hangs, is always tried. */
function inquiryInto(atlas: Atlas, { before, pick: made }: MadePick): Inquiry {
  const ranked = rankPicks(atlas, before);
  const own = ranked.find(({ pick }) => pick.option === made.option && pick.swap === made.swap);
  const rivals = ranked
    .filter((each) => each !== own)
    .map(({ pick, gain }) => ({ pick, promise: gain - (own?.gain ?? 0), wins: [] }))
    .filter(({ promise }) => promise > 0 || before.question?.kind === "door")
    .filter(({ pick }, rank, all) => all.findIndex((other) => other.pick.option === pick.option) === rank);
  return { wins: [], rivals: rivals.slice(0, MOST_RIVALS) };
}

/** Whether the planner wins from here or, if a stage is given, gets through that stage. */
function isWon(atlas: Atlas, from: JourneyState, stage: number = Number.POSITIVE_INFINITY): boolean {
  const isThrough = ({ status, turns }: JourneyState): boolean =>
    status === "won" || (status === "playing" && turns.length >= stage);
  if (isThrough(from)) return true;
  for (const { state } of playJourneyOn(atlas, from, planner)) if (isThrough(state)) return true;
  return false;
}

function dealt(atlas: Atlas, state: JourneyState, round: number): JourneyState {
  return resampleJourney(atlas, state, `review ${round}`);
}

function tryTurn(atlas: Atlas, turn: TakenTurn, tally: TurnTally): TurnTally {
  const [start, end] = [dealt(atlas, turn.start, tally.rounds), dealt(atlas, turn.end, tally.rounds)];
  const ended = end.run?.status === "playing" ? advanceJourney(atlas, end, END_TURN).state : end;
  return addTry(tally, isWon(atlas, start, start.route.length), isWon(atlas, ended, start.route.length));
}

function turnRoundsLeft({ turns }: Moments, review: JourneyReview): number {
  return turns.length === 0 ? 0 : REVIEW_ROUNDS - (review.turns[0]?.rounds ?? 0);
}

/** From 0 to 1. It is 1 only once there is nothing left to try. */
export function shareReviewed(moments: Moments, review: JourneyReview): number {
  if (review.picks.length < moments.picks.length) return 0;
  const pairs = review.picks.reduce((sum, { rivals }) => sum + rivals.length, 0);
  const whole = pairs + turnRoundsLeft(moments, NO_REVIEW);
  return whole === 0 ? 1 : 1 - (openPairs(review.picks).length + turnRoundsLeft(moments, review)) / whole;
}

/** Works out a post-mortem, and yields it as it grows. Taken up again from any of those, it comes to the same. */
export function* reviewJourney(
  atlas: Atlas,
  moments: Moments,
  from: JourneyReview = NO_REVIEW,
): Generator<JourneyReview, JourneyReview> {
  let { picks, turns } = from;
  for (const made of moments.picks.slice(picks.length)) {
    picks = [...picks, inquiryInto(atlas, made)];
    yield { picks, turns };
  }
  while (shareReviewed(moments, { picks, turns }) < 1) {
    if (turnRoundsLeft(moments, { picks, turns }) > 0) {
      const before = turns;
      turns = moments.turns.map((turn, place) => tryTurn(atlas, turn, before[place] ?? NO_TRIES));
      yield { picks, turns };
    }
    for (let count = 0; count < PAIRS_A_ROUND; count++) {
      const [pair] = openPairs(picks);
      if (!pair) break;
      const { before, pick: made } = moments.picks[pair.place] as MadePick;
      const playOut = (pick: Pick | null, round: number): boolean =>
        isWon(atlas, advanceJourney(atlas, dealt(atlas, before, round), pick ?? made).state);
      picks = picks.with(pair.place, tryPair(picks[pair.place] as Inquiry, pair.rival, playOut));
      yield { picks, turns };
    }
  }
  return { picks, turns };
}
