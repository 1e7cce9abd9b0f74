import { expect, test } from "bun:test";
import { interleave } from "./entries.ts";

test("runs and Journeys are listed together, newest first, and each kind keeps its order", () => {
  const runs = [9, 2, 5].map((finishedAt) => ({ finishedAt }));
  const journeys = [7, 3].map((finishedAt) => ({ finishedAt, route: [] }));
  const times = (count) => interleave(runs, journeys, count).map(({ finishedAt }) => finishedAt);
  expect([times(2), times(100)]).toEqual([
    [9, 7],
    [9, 7, 3, 2, 5],
  ]);
});
