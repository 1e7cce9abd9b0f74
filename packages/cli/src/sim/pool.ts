import { addTally, type Batch, type Stop, type Summary, stopsOf, summarize, type Tally } from "@walkers-wake/bots";
import { playerOf } from "./player.ts";
import { type Range, send, shareOut, withThreads } from "./threads.ts";
import type { Order } from "./worker.ts";

export interface PoolOptions {
  /** Threads. By default, one for each core. */
  readonly jobs?: number;
  readonly onProgress?: (done: number) => void;
}

export interface Simulation extends Summary {
  readonly stops: readonly Stop[];
  /** Playing time, without the threads' start-up. */
  readonly seconds: number;
}

type Share = (range: Range) => Tally | Promise<Tally>;

/** Plays the first `runs` runs of a batch. Each has its own seed and tallies add exactly, so `jobs` changes no figure. */
export function simulate(batch: Batch, runs: number, { jobs, onProgress }: PoolOptions = {}): Promise<Simulation> {
  const playOn = async (shares: readonly Share[]): Promise<Simulation> => {
    const tally: Tally = new Map();
    const seconds = await shareOut(
      shares,
      runs,
      async (share, range) => addTally(tally, await share(range)),
      onProgress,
    );
    return { ...summarize(batch.world, tally), stops: stopsOf(batch, tally), seconds };
  };
  // One job needs no other thread, which would have to load and compile the game again.
  if (jobs === 1) return playOn([playerOf(batch)]);
  return withThreads(new URL("./worker.ts", import.meta.url), { jobs, most: runs }, async (workers) => {
    await Promise.all(workers.map((worker) => send(worker, { batch } satisfies Order)));
    return playOn(workers.map((worker) => (range) => send(worker, range satisfies Order)));
  });
}
