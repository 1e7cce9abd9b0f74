import { expect, test } from "bun:test";
import { atlas } from "../../../../journey/test/play.ts";
import { summarizeJourneys } from "./summary.ts";

const [A, B, C] = Object.keys(atlas.wares);
const route = atlas.guests.slice(0, 3).map(({ world }) => world.id);

function record(lostAt, pack, taken) {
  const won = lostAt === null;
  const picks = [{ offered: [A, B], taken }];
  const row = {
    won,
    lostAt,
    route,
    turns: 10,
    wakeTurns: 6,
    actions: won ? 80 : 40,
    walkersCleared: 1,
    pack,
    keepsakes: [],
    picks,
  };
  return { row, status: won ? "won" : "lost", deck: "", occasions: ["1 bag"], passed: [] };
}

const summary = summarizeJourneys(atlas, [
  record(null, ["Explore", A, B], A),
  record(null, ["Explore", `${A}+`, C], A),
  record(2, [], B),
  record(4, [], null),
]);

test("losses, crossings and actions are counted over all the Journeys", () => {
  expect(summary).toMatchObject({ winRate: 0.5, losses: [0, 1, 0, 1], worldsCrossed: 10, actionsPerTurn: { mean: 6 } });
});

test("overlap leaves the starter cards aside, and counts an upgrade as its card", () => {
  expect(summary.overlap.mean).toBeCloseTo(1 / 3);
});

test("a card adds what its takers won, beyond all who had that kind of offer", () => {
  expect(summary.wares.slice(0, 3)).toMatchObject([
    { id: A, offered: 4, pickRate: 0.5, adds: 0.5 },
    { id: B, pickRate: 0.25, adds: null },
    { id: C, offered: 0, pickRate: null },
  ]);
});
