import { availableParallelism } from "node:os";
import { addTally, type Batch, type Summary, summarize, type Tally } from "@walkers-wake/bots";
import type { Order } from "./worker.ts";

export interface PoolOptions {
  /** Threads. By default, one for each core. */
  readonly jobs?: number;
  readonly onProgress?: (done: number) => void;
}

export interface Simulation extends Summary {
  /** Playing time, without the threads' start-up. */
  readonly seconds: number;
}

/** A thread's share grows until it takes this long: seldom enough to cost nothing, often enough to show progress. */
const SHARE_MS = 100;

function send(worker: Worker, order: Order): Promise<Tally> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Tally>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(order);
  });
}

/** Plays the first `runs` runs of a batch. Each has its own seed and tallies add exactly, so `jobs` changes no figure. */
export async function simulate(batch: Batch, runs: number, options: PoolOptions = {}): Promise<Simulation> {
  const jobs = Math.min(runs, options.jobs ?? availableParallelism());
  const workers = Array.from({ length: jobs }, () => new Worker(new URL("./worker.ts", import.meta.url)));
  const tally: Tally = new Map();
  let next = 0;
  let done = 0;

  const keepBusy = async (worker: Worker): Promise<void> => {
    let share = 1;
    while (next < runs) {
      const from = next;
      // The last shares shrink, so that the threads finish together.
      const size = Math.min(share, Math.ceil((runs - from) / (2 * jobs)));
      next += size;
      const sent = performance.now();
      addTally(tally, await send(worker, { from, to: from + size }));
      if (performance.now() - sent < SHARE_MS) share = size * 2;
      done += size;
      options.onProgress?.(done);
    }
  };

  try {
    await Promise.all(workers.map((worker) => send(worker, { batch })));
    const started = performance.now();
    await Promise.all(workers.map(keepBusy));
    return { ...summarize(batch.world, tally), seconds: (performance.now() - started) / 1000 };
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
