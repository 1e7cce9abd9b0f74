import { type LossReason, resourcesOf, type Template, type World } from "@walkers-wake/engine";
import { MAX_TURNS } from "../run.ts";
import { changeInterval, type Interval, rateInterval } from "./interval.ts";
import type { CardCount, CounterCount, Tally, TallyKey } from "./tally.ts";

export const LOSS_CAUSES: readonly LossReason[] = ["hp", "overrun"];

export interface CardFigures extends Readonly<Record<CardCount, number>> {
  readonly id: string;
  readonly kind: Template["kind"];
}

export interface CounterFigures extends Readonly<Record<CounterCount, number>> {
  readonly name: string;
  readonly label: string;
}

/** What starting with some cards did to the win rate, on the same seeds. */
export interface Difference {
  readonly winRateWithout: number;
  readonly wonOnlyWith: number;
  readonly wonOnlyWithout: number;
  /** From -1 to 1. */
  readonly change: number;
  readonly changeInterval: Interval;
}

export interface TurnFigures {
  readonly turn: number;
  /** The runs that ended on this turn. */
  readonly won: number;
  readonly lost: number;
  /** The runs that drew their first hazard that offers tools on this turn. */
  readonly firstTools: number;
}

/** A batch's figures, as plain JSON. Counts are totals over all of its runs. */
export interface Summary {
  readonly runs: number;
  readonly wins: number;
  readonly stalled: number;
  readonly aborted: number;
  readonly actions: number;
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly meanTurns: number;
  /** Null with no win. */
  readonly meanWonTurns: number | null;
  readonly frozen: number;
  readonly thawedByHeat: number;
  /** `act` is from 1. */
  readonly losses: readonly { readonly cause: LossReason; readonly act: number; readonly count: number }[];
  /** From turn 1 to the last that has a count. */
  readonly turns: readonly TurnFigures[];
  readonly cards: readonly CardFigures[];
  /** The world's own, and each of the game's that changed. */
  readonly counters: readonly CounterFigures[];
  /** Null unless the batch added cards. */
  readonly difference: Difference | null;
}

/** `runs` are those that were played both ways. */
export function differenceOf(
  counts: Record<"runs" | "wins" | "wonOnlyWith" | "wonOnlyWithout", number>,
): Difference | null {
  const { runs, wins, wonOnlyWith, wonOnlyWithout } = counts;
  if (runs === 0) return null;
  return {
    winRateWithout: (wins - wonOnlyWith + wonOnlyWithout) / runs,
    wonOnlyWith,
    wonOnlyWithout,
    change: (wonOnlyWith - wonOnlyWithout) / runs,
    changeInterval: changeInterval(wonOnlyWith, wonOnlyWithout, runs),
  };
}

/** `tally` must hold at least one run. */
export function summarize(world: World, tally: Tally): Summary {
  const read = (key: TallyKey): number => tally.get(key) ?? 0;
  const runs = read("runs");
  const wins = read("wins");
  // A run can be lost in the deal of the turn that would have stalled it.
  const turns = Array.from({ length: MAX_TURNS + 1 }, (_, place) => place + 1).map((turn) => ({
    turn,
    won: read(`wonOnTurn:${turn}`),
    lost: read(`lostOnTurn:${turn}`),
    firstTools: read(`toolsOnTurn:${turn}`),
  }));
  return {
    runs,
    wins,
    stalled: read("stalled"),
    aborted: read("aborted"),
    actions: read("actions"),
    winRate: wins / runs,
    winRateInterval: rateInterval(wins, runs),
    meanTurns: read("turns") / runs,
    meanWonTurns: wins === 0 ? null : turns.reduce((sum, { turn, won }) => sum + turn * won, 0) / wins,
    frozen: read("frozen"),
    thawedByHeat: read("thawedByHeat"),
    losses: LOSS_CAUSES.flatMap((cause) =>
      world.acts.map((_, act) => ({ cause, act: act + 1, count: read(`${cause}InAct:${act + 1}`) })),
    ),
    turns: turns.slice(0, turns.findLastIndex(({ won, lost, firstTools }) => won + lost + firstTools > 0) + 1),
    cards: Object.entries(world.templates).map(([id, { kind }]) => ({
      id,
      kind,
      offered: read(`offered:${id}`),
      taken: read(`taken:${id}`),
      gained: read(`gained:${id}`),
      played: read(`played:${id}`),
      cleared: read(`cleared:${id}`),
      discarded: read(`discarded:${id}`),
      fired: read(`fired:${id}`),
      kills: read(`kills:${id}`),
    })),
    counters: [...resourcesOf(world).values()].flatMap(({ name, label, field }) => {
      const [rose, fell, emptied] = [read(`rose:${name}`), read(`fell:${name}`), read(`emptied:${name}`)];
      return field && rose + fell === 0 ? [] : [{ name, label, rose, fell, emptied }];
    }),
    difference: differenceOf({
      runs: read("controls"),
      wins,
      wonOnlyWith: read("wonOnlyWith"),
      wonOnlyWithout: read("wonOnlyWithout"),
    }),
  };
}
