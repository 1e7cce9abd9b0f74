import type { Batch } from "@walkers-wake/bots";
import { Presets, SingleBar } from "cli-progress";
import { type Simulation, simulate } from "./pool.ts";

/** The bar is drawn on standard error, only if that is a terminal, and is gone when the runs end. */
export async function withBar<T>(
  label: string,
  runs: number,
  work: (onProgress: (done: number) => void) => Promise<T>,
): Promise<T> {
  const format = `${label} {bar} {value}/{total} runs, {eta_formatted} left`;
  // With `linewrap` off the bar changes a terminal setting, which Ctrl-C would leave changed.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 100 }, Presets.shades_classic);
  bar.start(runs, 0);
  try {
    return await work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}

export function simulateWithBar(batch: Batch, runs: number, jobs?: number): Promise<Simulation> {
  return withBar(batch.bot, runs, (onProgress) => simulate(batch, runs, { jobs, onProgress }));
}
