import { expect, test } from "bun:test";
import { countDaily, dailyStreak } from "./daily.ts";

const after = (...attempts) =>
  attempts.reduce((latest, [daily, outcome]) => countDaily(latest, { daily, outcome, turns: 9, act: 2 }), null);

test.each([
  [
    "days won in a row, across a year's end",
    2,
    [
      ["2027-12-31", "won"],
      ["2028-01-01", "won"],
    ],
  ],
  [
    "a second win on one day",
    1,
    [
      ["2028-01-01", "won"],
      ["2028-01-01", "won"],
    ],
  ],
  [
    "a win after a first attempt that was abandoned",
    0,
    [
      ["2028-01-01", "abandoned"],
      ["2028-01-01", "won"],
    ],
  ],
  [
    "a loss after a first attempt that was won",
    1,
    [
      ["2028-01-01", "won"],
      ["2028-01-01", "lost"],
    ],
  ],
  [
    "a missed day",
    1,
    [
      ["2028-01-01", "won"],
      ["2028-01-03", "won"],
    ],
  ],
  [
    "an earlier day",
    1,
    [
      ["2028-01-02", "won"],
      ["2028-01-01", "won"],
    ],
  ],
  [
    "an ordinary run",
    1,
    [
      ["2028-01-01", "won"],
      [undefined, "lost"],
    ],
  ],
])("the streak after %s is %d", (_, streak, attempts) => {
  expect(after(...attempts).streak).toBe(streak);
});

test("a streak stands through the next day and then ends, but the best is kept", () => {
  const latest = after(["2028-01-01", "won"]);
  expect(["2028-01-01", "2028-01-02", "2028-01-03"].map((date) => dailyStreak(latest, date))).toEqual([1, 1, 0]);
  expect(after(["2028-01-01", "won"], ["2028-01-02", "lost"])).toMatchObject({ streak: 0, bestStreak: 1 });
});
