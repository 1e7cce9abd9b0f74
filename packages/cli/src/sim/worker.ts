import { gcAndSweep } from "bun:jsc";
import { type Batch, playBatch } from "@walkers-wake/bots";

/** A thread is sent its batch once, then ranges of runs. It answers each with a tally: an empty one for the batch. */
export type Order = { readonly batch: Batch } | { readonly from: number; readonly to: number };

declare const self: Worker;

/** Left alone, the heap creeps up over a long batch before it levels off. A sweep takes tens of milliseconds. */
const SWEEP_MS = 1000;

let batch: Batch;
let sweptAt = 0;

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  if ("batch" in data) [batch, sweptAt] = [data.batch, performance.now()];
  self.postMessage("batch" in data ? new Map() : playBatch(batch, data.from, data.to));
  if (performance.now() - sweptAt < SWEEP_MS) return;
  // `Bun.gc(true)` would also wait for all that is being compiled, which early in a batch is a good part of a second.
  gcAndSweep();
  sweptAt = performance.now();
};
