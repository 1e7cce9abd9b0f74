import { expect, test } from "bun:test";
import { judgeWorld } from "./checks.ts";

const WHITEOUT = "whiteout-parking-garage";

const batch = (wins, fields = {}) => ({
  runs: 100,
  wins,
  winRate: wins / 100,
  winRateInterval: { low: 0, high: 1 },
  stalled: 0,
  aborted: 0,
  meanWonTurns: 12,
  frozen: 800,
  thawedByHeat: 400,
  turns: [{ turn: 6, firstTools: 95 }],
  ...fields,
});

/** Each figure is at the very edge of its target. */
const EDGE = {
  random: batch(2),
  flee: batch(2),
  planner: batch(90),
  plannerWithoutRewards: batch(80),
  plannerOnExpertSeeds: batch(80),
  expert: batch(85),
};

const misses = (worldId, change) =>
  judgeWorld(worldId, { ...EDGE, ...change }).filter(({ result }) => result !== "met");

test("a figure at the edge of its target meets it", () => {
  expect(misses(WHITEOUT, {})).toEqual([]);
});

test.each([
  ["random and flee win", { random: batch(3) }],
  ["random and flee win", { flee: batch(3) }],
  ["planner wins", { planner: batch(91) }],
  ["planner wins", { planner: batch(59), plannerWithoutRewards: batch(0) }],
  ["expert's losses against planner's", { expert: batch(84) }],
  ["planner's fall without rewards", { plannerWithoutRewards: batch(81) }],
  ["Runs that pass 80 turns", { flee: batch(0, { stalled: 1 }) }],
  ["Runs that are aborted", { expert: batch(85, { aborted: 1 }) }],
  ["Mean length of a won run", { planner: batch(90, { meanWonTurns: 11.9 }) }],
  ["Mean length of a won run", { planner: batch(90, { meanWonTurns: 24.1 }) }],
  ["Tools are on offer by turn 6", { planner: batch(90, { turns: [{ turn: 7, firstTools: 100 }] }) }],
  ["Cards frozen, and thawed by heat, a run", { planner: batch(90, { frozen: 799 }) }],
  ["Cards frozen, and thawed by heat, a run", { planner: batch(90, { thawedByHeat: 399 }) }],
])("a figure past the edge misses that check alone: %s", (name, change) => {
  expect(misses(WHITEOUT, change)).toMatchObject([{ check: { name }, result: "MISSED" }]);
});

test("a miss in Giants is only reported, and nothing need freeze there", () => {
  const change = { planner: batch(99, { frozen: 0 }) };
  expect(misses("city-of-sleeping-giants", change)).toMatchObject([{ result: "missed (report only)" }]);
});

test("the planner may win the motel up to 97% of the time, and no more", () => {
  expect(misses("magpie-motel", { planner: batch(97) })).toEqual([]);
  expect(misses("magpie-motel", { planner: batch(98) })).toMatchObject([
    { check: { name: "planner wins", target: "60% to 97%" }, result: "MISSED" },
  ]);
});
