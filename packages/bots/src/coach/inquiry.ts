// Which picks are worth more play-outs, and which have been shown to be mistakes. It plays nothing itself.
import type { Pick } from "@walkers-wake/journey";
import { addTry, costOf, isClear, NO_TRIES, type TurnTally } from "./review.ts";

/** Whether each play-out was won. The nth of every list has the same deals. */
export type Wins = readonly boolean[];

/** One pick, against its best alternatives. It has none if the bot would have chosen the same. */
export interface Inquiry {
  readonly wins: Wins;
  /** `promise` is how far the bot's own appraisal puts it above the pick that was made. */
  readonly rivals: readonly { readonly pick: Pick; readonly promise: number; readonly wins: Wins }[];
}

/** A pick and one alternative. The tally's `start` is the alternative, and its `end` is the pick that was made. */
export interface Blame {
  readonly place: number;
  readonly rival: number;
  readonly better: Pick;
  readonly tally: TurnTally;
}

/** Stricter than for a turn, as dozens of pairs are tried, and the lucky ones are tried longest. */
const SIGMAS = 3.4;
/** A clear verdict is still tried this often, so that its two shares mean something. */
const [LEAST_ROUNDS, MOST_ROUNDS] = [24, 64];
/** An alternative starts with this many wins in hand, and must gain this many a round to be tried on. */
const [CREDIT, PACE] = [1.5, 0.2];

function pairsOf(inquiries: readonly Inquiry[]): (Blame & { readonly promise: number })[] {
  return inquiries.flatMap(({ wins: made, rivals }, place) =>
    rivals.map(({ pick: better, promise, wins }, rival) => {
      const tally = wins.reduce((sum, isWon, round) => addTry(sum, isWon, made[round] === true), NO_TRIES);
      return { place, rival, better, promise, tally };
    }),
  );
}

function creditOf({ rounds, winsFromStart, winsFromEnd }: TurnTally): number {
  return CREDIT + winsFromStart - winsFromEnd - PACE * rounds;
}

function isOpen({ tally }: Blame): boolean {
  return isClear(tally, SIGMAS) ? tally.rounds < LEAST_ROUNDS : tally.rounds < MOST_ROUNDS && creditOf(tally) > 0;
}

/** The pairs that more play-outs could still tell something of, the likeliest mistake first. */
export function openPairs(inquiries: readonly Inquiry[]): Blame[] {
  return pairsOf(inquiries)
    .filter(isOpen)
    .sort((a, b) => creditOf(b.tally) - creditOf(a.tally) || b.promise - a.promise);
}

/** One more round of a pair. A play-out of the pick that was made serves all its alternatives. */
export function tryPair(
  inquiry: Inquiry,
  rival: number,
  isWon: (pick: Pick | null, round: number) => boolean,
): Inquiry {
  const { wins, rivals } = inquiry;
  const tried = rivals[rival] as Inquiry["rivals"][number];
  const round = tried.wins.length;
  return {
    wins: round < wins.length ? wins : [...wins, isWon(null, round)],
    rivals: rivals.with(rival, { ...tried, wins: [...tried.wins, isWon(tried.pick, round)] }),
  };
}

/** The picks that clearly cost something, costliest first, each with its best alternative. */
export function blamed(inquiries: readonly Inquiry[]): Blame[] {
  return pairsOf(inquiries)
    .filter(({ tally }) => isClear(tally, SIGMAS))
    .sort((a, b) => costOf(b.tally) - costOf(a.tally))
    .filter(({ place }, rank, all) => all.findIndex((other) => other.place === place) === rank);
}

export function verdictOn(inquiry: Inquiry | undefined): "open" | "agreed" | "blamed" | "unproven" {
  if (!inquiry) return "open";
  if (inquiry.rivals.length === 0) return "agreed";
  if (blamed([inquiry]).length > 0) return "blamed";
  return openPairs([inquiry]).length > 0 ? "open" : "unproven";
}
