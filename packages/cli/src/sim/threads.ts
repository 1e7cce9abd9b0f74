import { availableParallelism } from "node:os";

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A thread's share grows until it takes this long: seldom enough to cost nothing, often enough to show progress. */
const SHARE_MS = 100;

/** Does some work with threads that run `script`, and then ends them. By default, there is one for each core. */
export async function withThreads<T>(
  script: URL,
  { jobs = availableParallelism(), most }: { readonly jobs?: number; readonly most: number },
  work: (workers: readonly Worker[]) => Promise<T>,
): Promise<T> {
  const workers = Array.from({ length: Math.min(most, jobs) }, () => new Worker(script));
  try {
    return await work(workers);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

export function send<Answer>(worker: Worker, order: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(order);
  });
}

/** Keeps every thread busy with a share of the runs, until all are played. Returns the seconds that it took. */
export async function shareOut<W>(
  workers: readonly W[],
  runs: number,
  play: (worker: W, range: Range) => Promise<void>,
  onProgress?: (done: number) => void,
): Promise<number> {
  const started = performance.now();
  let next = 0;
  let done = 0;
  const keepBusy = async (worker: W): Promise<void> => {
    let share = 1;
    while (next < runs) {
      const from = next;
      // The last shares shrink, so that the threads finish together.
      const size = Math.min(share, Math.ceil((runs - from) / (2 * workers.length)));
      next += size;
      const sent = performance.now();
      await play(worker, { from, to: from + size });
      if (performance.now() - sent < SHARE_MS) share = size * 2;
      done += size;
      onProgress?.(done);
    }
  };
  await Promise.all(workers.map(keepBusy));
  return (performance.now() - started) / 1000;
}
