import { expect, test } from "bun:test";
import { endedRun } from "../../test/runs.ts";
import { finishRun, NEW_PROFILE, resolveStat, runRecordSchema } from "../index.ts";

const changed = (counter, value, delta) => ({ type: "CounterChanged", counter, value, delta });

test("a feat can name what became of each of the world's own counters", () => {
  const run = endedRun({ ending: { status: "won", counters: { "No. 1": 2, Idle: 4 } } });
  const log = [changed("No. 1", 0, -5), changed("No. 1", 3, 3), changed("No. 1", 2, -1)];
  const finished = finishRun(NEW_PROFILE, { ...run, log }, []);
  const figures = (name) =>
    ["final", "highest", "rose", "fell", "emptied"].map((figure) => resolveStat(`counter.${name}.${figure}`, finished));
  expect(figures("No. 1")).toEqual([2, 5, 3, 6, 1]);
  expect(figures("Idle")).toEqual([4, 4, 0, 0, 0]);
  expect(figures("constructor")).toEqual(Array(5).fill(undefined));
  expect(runRecordSchema.parse(finished.record)).toEqual(finished.record);
});
