import { expect, test } from "bun:test";
import { buildWorld } from "@walkers-wake/worlds";
import { judgeWorld } from "./checks.ts";

const WHITEOUT = "whiteout-parking-garage";

const GIANTS = "city-of-sleeping-giants";

/** Each card is at the edge of its targets, and the plays are shared evenly among five. */
const cardsOf = (ids, changes = {}) =>
  ids.map((id) => ({ id, kind: "player", offered: 100, taken: 5, gained: 400, played: 100, ...changes[id] }));
const KIT = ["Hand Warmers", "Ice Scraper", "Burn The Manual", "Space Heater", "Jumper Cables"];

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
  cards: cardsOf(KIT),
  counters: [{ name: "heat", rose: 300, fell: 100 }],
  ...fields,
});

/** Each figure is at the very edge of its target. */
const EDGE = {
  random: batch(2),
  flee: batch(2),
  planner: batch(90),
  plannerWithoutRewards: batch(70),
  plannerOnExpertSeeds: batch(80),
  expert: batch(85),
};

const misses = (worldId, change) =>
  judgeWorld(buildWorld(worldId), { ...EDGE, ...change }).filter(({ isMet }) => !isMet);

test("a figure at the edge of its target meets it", () => {
  expect(misses(WHITEOUT, {})).toEqual([]);
});

test.each([
  ["random and flee win", { random: batch(3) }],
  ["random and flee win", { flee: batch(3) }],
  ["planner wins", { planner: batch(91) }],
  ["planner wins", { planner: batch(59), plannerWithoutRewards: batch(0) }],
  ["expert's losses against planner's", { expert: batch(84) }],
  ["planner's fall without rewards", { plannerWithoutRewards: batch(71) }],
  ["Runs that pass 80 turns", { flee: batch(0, { stalled: 1 }) }],
  ["Runs that are aborted", { expert: batch(85, { aborted: 1 }) }],
  ["Mean length of a won run", { planner: batch(90, { meanWonTurns: 11.9 }) }],
  ["Mean length of a won run", { planner: batch(90, { meanWonTurns: 24.1 }) }],
  ["Tools are on offer by turn 6", { planner: batch(90, { turns: [{ turn: 7, firstTools: 100 }] }) }],
  ["Cards frozen, and thawed by heat, a run", { planner: batch(90, { frozen: 799 }) }],
  ["Cards frozen, and thawed by heat, a run", { planner: batch(90, { thawedByHeat: 399 }) }],
  ["Heat that is spent", { planner: batch(90, { counters: [{ name: "heat", rose: 301, fell: 100 }] }) }],
  ["Heat that is spent", { planner: batch(90, { counters: [] }) }],
  ["The reward most played", { planner: batch(90, { cards: cardsOf(KIT, { "Ice Scraper": { played: 101 } }) }) }],
  [
    "The outright reward least played",
    { planner: batch(90, { cards: cardsOf(KIT, { "Space Heater": { gained: 401 } }) }) },
  ],
])("a figure past the edge misses that check alone: %s", (name, change) => {
  expect(misses(WHITEOUT, change)).toMatchObject([{ check: { name } }]);
});

test("Giants is held to the common targets, and to none of Whiteout's", () => {
  const change = { planner: batch(91, { frozen: 0, counters: [], cards: cardsOf(["Bone Pin"]) }) };
  expect(misses(GIANTS, change)).toMatchObject([{ check: { name: "planner wins" } }]);
});

test.each([
  [{ taken: 5 }, []],
  [{ taken: 4 }, ["Follow The Vein, 4.0%"]],
  [{ offered: 0, taken: 0 }, ["Follow The Vein, 0.0%"]],
])("a reward must be taken from 1 offer in 20: %j", (change, measured) => {
  const cards = cardsOf(["Bone Pin", "Follow The Vein"], { "Follow The Vein": change });
  expect(misses(GIANTS, { planner: batch(90, { cards }) }).map((miss) => miss.measured)).toEqual(measured);
});

test.each([
  [2, []],
  [3, ["planner's losses before act 3"]],
])("another world must take a tenth of its losses early: one of ten in act %i", (act, missed) => {
  const planner = batch(90, {
    losses: [
      { act, count: 1 },
      { act: 3, count: 9 },
    ],
  });
  const verdicts = judgeWorld({ ...buildWorld(GIANTS), id: "another" }, { ...EDGE, planner });
  expect(verdicts.filter(({ isMet }) => !isMet).map(({ check }) => check.name)).toEqual(missed);
});

test("the planner may win the motel up to 97% of the time, and no more", () => {
  expect(misses("magpie-motel", { planner: batch(97) })).toEqual([]);
  expect(misses("magpie-motel", { planner: batch(98) })).toMatchObject([
    { check: { name: "planner wins", target: "60% to 97%" } },
  ]);
});
