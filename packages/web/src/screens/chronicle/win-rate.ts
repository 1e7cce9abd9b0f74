import type { RunRecord } from "@walkers-wake/progression";

export const WINDOW = 10;

/** For each run, oldest first: its id, and the percentage won of the last `WINDOW` runs up to it. */
export function rollingWinRate(records: readonly Pick<RunRecord, "id" | "outcome">[]): [number[], number[]] {
  const runs = records.toSorted((a, b) => a.id - b.id);
  const rates = runs.map((_, index) => {
    const recent = runs.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return Math.round((100 * recent.filter(({ outcome }) => outcome === "won").length) / recent.length);
  });
  return [runs.map(({ id }) => id), rates];
}
