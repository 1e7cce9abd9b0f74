import { expect, setDefaultTimeout, test } from "bun:test";
import { arrange, DEFAULT_RUN_MODIFIERS, playBack, playerView } from "@walkers-wake/engine";
import { act, play } from "../../../engine/test/play.ts";
import { whiteout, worldWith } from "../../../engine/test/worlds.ts";
import { finish } from "../../test/finish.ts";
import { costliest, costOf, dailyWorldId, NO_TRIES, proveDaily, tryTurn } from "../index.ts";

setDefaultTimeout(60_000);

test("the worlds take turns day by day, whatever order they are listed in", () => {
  const week = ["2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02"];
  const ids = week.map((date) => dailyWorldId(["b", "c", "a"], date));
  expect(ids).toEqual(week.map((date) => dailyWorldId(["a", "b", "c"], date)));
  expect([new Set(ids).size, ids[3]]).toEqual([3, ids[0]]);
});

test("a daily's proof wins that very deal when it is played back", () => {
  const { seed, actions } = finish(proveDaily(whiteout, "2027-03-04"));
  const { state } = playBack({ world: whiteout, seed, actions, modifiers: DEFAULT_RUN_MODIFIERS });
  expect([seed.startsWith("daily-2027-03-04-"), state.status]).toEqual([true, "won"]);
});

test("a world that the bot cannot win has no daily", () => {
  expect(finish(proveDaily(worldWith({ starterDeck: [] }), "2027-03-04"))).toBeNull();
});

test("a turn that passes up a sure win costs the whole chance, and one that takes it costs nothing", () => {
  const state = arrange(whiteout, { hp: 1, hand: ["Door", "Snowblind Headlights", "Explore", "Explore"] });
  const hit = [play("Explore"), () => ({ type: "Choose", picks: [1] })];
  const start = playerView(whiteout, state);
  const ends = [playerView(whiteout, act(whiteout, state, ...hit, ...hit).state), start];
  const tallies = ends.map((end) => [1, 2, 3, 4].reduce((tally) => tryTurn(whiteout, { start, end }, tally), NO_TRIES));
  expect(tallies.map(costOf)).toEqual([0, 1]);
  expect(costliest(tallies, 3)).toEqual([1]);
});

test("a fall that sampling could explain is not blamed on the turn", () => {
  expect(costliest([{ rounds: 20, winsFromStart: 12, winsFromEnd: 8, disagreements: 10 }], 3)).toEqual([]);
});
