import { addTally, type Batch, type Stop, type Summary, stopsOf, summarize, type Tally } from "@walkers-wake/bots";
import { send, shareOut, withThreads } from "./threads.ts";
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

/** Plays the first `runs` runs of a batch. Each has its own seed and tallies add exactly, so `jobs` changes no figure. */
export function simulate(batch: Batch, runs: number, { jobs, onProgress }: PoolOptions = {}): Promise<Simulation> {
  return withThreads(new URL("./worker.ts", import.meta.url), { jobs, most: runs }, async (workers) => {
    const tally: Tally = new Map();
    await Promise.all(workers.map((worker) => send(worker, { batch } satisfies Order)));
    const play = async (worker: Worker, range: Order): Promise<void> => addTally(tally, await send(worker, range));
    const seconds = await shareOut(workers, runs, play, onProgress);
    return { ...summarize(batch.world, tally), stops: stopsOf(batch, tally), seconds };
  });
}
