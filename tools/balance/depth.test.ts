import { expect, test } from "bun:test";
import { judgeDeepest } from "./depth.ts";

const isMet = (winRate, fields) =>
  judgeDeepest({ winRate, winRateInterval: { low: 0, high: 1 }, stalled: 0, aborted: 0, ...fields }).isMet;

test("the deepest depth is met from 5% to 30%, if every run ends", () => {
  expect([0.045, 0.05, 0.3, 0.305].map((rate) => isMet(rate))).toEqual([false, true, true, false]);
  expect([isMet(0.2, { stalled: 1 }), isMet(0.2, { aborted: 1 })]).toEqual([false, false]);
});
