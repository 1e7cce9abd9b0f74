import { expect, test } from "bun:test";
import { journeyChecks } from "./checks.ts";

const wins = (count) => Array.from({ length: 100 }, (_, seed) => seed < count);
const mean = (value) => ({ mean: value, low: value, high: value });
const ware = (taken, offered = 100) => ({ id: "Thing", offered, taken, pickRate: taken / offered });
const door = (runs) => ({ id: "place", runs, passed: 100 - runs });
const build = (withCards, withoutCards) => [
  { build: "x", withCards: wins(withCards), withoutCards: wins(withoutCards) },
];

/** Each figure is at the very edge of its target. */
const SUMMARY = {
  ...{ runs: 200, wins: 100, losses: [10, 10, 30, 50], walkersCleared: 65, worldsCrossed: 100 },
  ...{
    overlap: mean(0.25),
    wakeTurns: mean(5),
    choices: mean(15),
    actionsPerTurn: mean(12),
    wares: [ware(5), ware(75)],
    worlds: [door(15), door(85)],
  },
};
const EDGE = {
  ...{ random: wins(1), flee: wins(1), planner: wins(35), expert: wins(45), randomDraft: wins(20), noDraft: wins(10) },
  builds: build(25, 10),
};

const misses = (change) =>
  journeyChecks({ ...EDGE, ...change, summary: { ...SUMMARY, ...change } })
    .filter((check) => !check.judge().isMet)
    .map(({ name }) => name);

test("a Journey's figure at the edge of its target meets it", () => {
  expect(misses({})).toEqual([]);
});

test.each([
  ["random wins", { random: wins(2) }],
  ["flee wins", { flee: wins(2) }],
  ["planner wins", { planner: wins(56), expert: wins(90) }],
  ["planner wins", { planner: wins(34), randomDraft: wins(0), noDraft: wins(0) }],
  ["expert's lead", { expert: wins(44) }],
  ["expert's lead", { expert: [] }],
  ["Fall with --draft random", { randomDraft: wins(21) }],
  ["Fall with --draft none", { noDraft: wins(11) }],
  ["--draft x wins", { builds: build(24, 0) }],
  ["--draft x wins", { builds: build(61, 0) }],
  ["Its fall without x cards", { builds: build(25, 11) }],
  ["Overlap of two winning Packs", { overlap: mean(0.26) }],
  ["Each card and Keepsake is taken", { wares: [ware(4)] }],
  ["Each card and Keepsake is taken", { wares: [ware(76)] }],
  ["Each card and Keepsake is taken", { wares: [ware(0, 0)] }],
  ["Each world's Door is taken", { worlds: [door(14)] }],
  ["Each world's Door is taken", { worlds: [door(86)] }],
  ["Losses in world 2", { losses: [10, 9, 31, 50] }],
  ["Losses in the Wake", { losses: [10, 10, 29, 51] }],
  ["Losses in the Wake", { losses: [10, 10, 56, 24] }],
  ["The Walker is cleared", { walkersCleared: 66 }],
  ["The Walker is cleared", { walkersCleared: 24 }],
  ["Turns in the Wake, in a win", { wakeTurns: mean(9.1) }],
  ["Turns in the Wake, in a win", { wakeTurns: null }],
  ["Lasting choices in a win", { choices: mean(14.9) }],
  ["Actions in a turn", { actionsPerTurn: mean(12.1) }],
])("one past the edge misses that check alone: %s", (name, change) => {
  expect(misses(change)).toEqual([name]);
});
