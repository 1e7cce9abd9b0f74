import type { JourneyRecord, RunRecord } from "@walkers-wake/progression";

export type Entry = RunRecord | JourneyRecord;

export const isJourney = (entry: Entry): entry is JourneyRecord => "route" in entry;

/** The newest `count` of both, given each newest first. Each keeps its order, even if the clock has been put back. */
export function interleave(runs: readonly RunRecord[], journeys: readonly JourneyRecord[], count: number): Entry[] {
  const entries: Entry[] = [];
  const taken = { runs: 0, journeys: 0 };
  while (entries.length < Math.min(count, runs.length + journeys.length)) {
    const [run, journey] = [runs[taken.runs], journeys[taken.journeys]];
    const isRunNext = run && (!journey || run.finishedAt > journey.finishedAt);
    entries.push((isRunNext ? runs[taken.runs++] : journeys[taken.journeys++]) as Entry);
  }
  return entries;
}

/** Gives the records among the newest `count` ids, newest first. However often it is asked, it reads each id once. */
export function paged<T>(
  newest: number,
  read: (from: number, count: number) => Promise<T[]>,
): (count: number) => Promise<T[]> {
  const pages: Promise<T[]>[] = [];
  let asked = 0;
  return async (count) => {
    if (count > asked) pages.push(read(newest - asked, count - asked));
    asked = Math.max(asked, count);
    return (await Promise.all(pages)).flat();
  };
}
