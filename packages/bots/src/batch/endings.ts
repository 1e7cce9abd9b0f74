import { hashState, type LossReason, narrate } from "@walkers-wake/engine";
import { type Batch, runOf } from "./batch.ts";
import { whyStopped } from "./stops.ts";
import { type Difference, differenceOf } from "./summary.ts";

/** How one run of a batch ended. A tally forgets which run was which, and two versions of a world are paired by these. */
export interface Ending {
  /** In the batch, from 0. */
  readonly place: number;
  readonly result: "won" | LossReason | "stalled" | "aborted";
  /** From 1. */
  readonly act: number;
  readonly words: string;
  /** Of its last state. */
  readonly hash: string;
}

export function endingOf(batch: Batch, place: number): Ending {
  const { state, events } = runOf(batch, place);
  const { status, lostTo } = state;
  const last = events.at(-1);
  const isDecided = status === "won" || status === "lost";
  return {
    place,
    result: lostTo ?? (status === "won" || status === "aborted" ? status : "stalled"),
    act: state.act + 1,
    words: (isDecided && last && narrate(batch.world, last)) || whyStopped(batch.world, state, events),
    hash: hashState(state),
  };
}

export interface Comparison extends Difference {
  /** Those that both versions have played. */
  readonly runs: number;
  /** Whether every one of them came to the very same state. */
  readonly isSame: boolean;
}

/** What a change to a world did to its win rate, on the same seeds. Null until both versions have played one. */
export function compareEndings(before: readonly Ending[], now: readonly Ending[]): Comparison | null {
  const pairs = now.flatMap((is) => (before[is.place] ? [{ was: before[is.place] as Ending, is }] : []));
  const won = pairs.map(({ was, is }) => [was.result === "won", is.result === "won"]);
  const difference = differenceOf({
    runs: pairs.length,
    wins: won.filter(([, is]) => is).length,
    wonOnlyWith: won.filter(([was, is]) => is && !was).length,
    wonOnlyWithout: won.filter(([was, is]) => was && !is).length,
  });
  return (
    difference && { ...difference, runs: pairs.length, isSame: pairs.every(({ was, is }) => was.hash === is.hash) }
  );
}
