import { expect, test } from "bun:test";
import { interleave, paged } from "./entries.ts";

test("runs and Journeys are listed together, newest first, and each kind keeps its order", () => {
  const runs = [9, 2, 5].map((finishedAt) => ({ finishedAt }));
  const journeys = [7, 3].map((finishedAt) => ({ finishedAt, route: [] }));
  const times = (count) => interleave(runs, journeys, count).map(({ finishedAt }) => finishedAt);
  expect([times(2), times(100)]).toEqual([
    [9, 7],
    [9, 7, 3, 2, 5],
  ]);
});

test("older records are read once each, and keep their order though one is lost and a later page comes first", async () => {
  const reads = [];
  const newest = paged(7, async (from, count) => {
    const ids = Array.from({ length: count }, (_, back) => from - back);
    reads.push(...ids);
    await Bun.sleep(from);
    return ids.filter((id) => id !== 6);
  });
  expect(await Promise.all([newest(3), newest(6), newest(6)])).toEqual([
    [7, 5],
    [7, 5, 4, 3, 2],
    [7, 5, 4, 3, 2],
  ]);
  expect(reads).toEqual([7, 6, 5, 4, 3, 2]);
});
