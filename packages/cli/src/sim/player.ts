import { gcAndSweep } from "bun:jsc";
import { type Batch, playBatch, type Tally } from "@walkers-wake/bots";
import type { Range } from "./threads.ts";

/** Left alone, the heap creeps up over a long batch before it levels off. A sweep takes tens of milliseconds. */
const SWEEP_MS = 1000;

export type Player = (range: Range) => Tally;

/** Plays ranges of a batch's runs, on the thread that calls it. */
export function playerOf(batch: Batch): Player {
  let sweptAt = performance.now();
  return ({ from, to }) => {
    if (performance.now() - sweptAt >= SWEEP_MS) {
      // `Bun.gc(true)` would also wait for all that is being compiled, which early in a batch is a good part of a second.
      gcAndSweep();
      sweptAt = performance.now();
    }
    return playBatch(batch, from, to);
  };
}
