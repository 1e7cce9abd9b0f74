import type { JourneyBatch, JourneyRecord } from "@walkers-wake/bots";
import type { Pack } from "@walkers-wake/worlds/packs";
import { withBar } from "../progress.ts";
import { type Range, send, shareOut, withThreads } from "../threads.ts";
import type { Order } from "./worker.ts";

/** Plays the first `runs` Journeys of a batch, in the shipped Atlas with any pack. They are in order, whichever thread played each. */
export type PlayJourneys = (
  batch: JourneyBatch,
  runs: number,
) => Promise<{ records: JourneyRecord[]; seconds: number }>;

/** Each thread measures the Atlas before it can draft, so the same ones play every batch. */
export function withJourneyThreads<T>(
  threads: { readonly jobs?: number; readonly most: number; readonly pack?: Pack },
  work: (play: PlayJourneys) => Promise<T>,
): Promise<T> {
  return withThreads(new URL("./worker.ts", import.meta.url), threads, (workers) =>
    work(async (batch, runs) => {
      const records: JourneyRecord[] = [];
      const play = async (worker: Worker, range: Range): Promise<void> => {
        const played = await send<JourneyRecord[]>(worker, { ...range, batch, pack: threads.pack } satisfies Order);
        for (const [offset, record] of played.entries()) records[range.from + offset] = record;
      };
      const seconds = await withBar(batch.bot, runs, (onProgress) => shareOut(workers, runs, play, onProgress));
      return { records, seconds };
    }),
  );
}
