import { expect, test } from "bun:test";
import { advance, createWorld, parseReplay, playBack } from "@walkers-wake/engine";
import { advanceJourney, parseJourneyReplay, playJourneyBack } from "@walkers-wake/journey";
import { whiteout } from "../../packages/engine/test/worlds.ts";
import { atlas, reach } from "../../packages/journey/test/play.ts";
import { deepFault, quickFault } from "./invariants.ts";
import { journeyFault, soakJourney } from "./journey.ts";
import { soakRun } from "./play.ts";

const { state: before } = createWorld(whiteout, "soak");
const outcome = advance(whiteout, before, { type: "EndTurn" });
const broken = (change) => ({ ...outcome, state: { ...outcome.state, ...change } });

test("the invariants pass a true outcome, and catch a false one", () => {
  expect([quickFault(whiteout, before, outcome), deepFault(whiteout, before, outcome, outcome)]).toEqual([null, null]);
  expect(quickFault(whiteout, before, broken({ hand: [] }))).toContain("vanished");
  expect(quickFault(whiteout, before, broken({ energy: -1 }))).toContain("limits");
  expect(deepFault(whiteout, before, broken({ heat: 50 }), outcome)).toContain("Folding");
  expect(deepFault(whiteout, before, outcome, broken({ heat: 50 }))).toContain("twin");
});

test("a failure is saved as a replay that ends at the action that failed", () => {
  const { fault, replay } = soakRun(7, (_, __, { state }) => (state.turn === 2 ? "Planted" : null));
  const { state } = playBack(parseReplay(JSON.parse(JSON.stringify(replay))).value);
  expect([fault, state.turn, state.playsThisTurn]).toEqual(["Planted", 2, 0]);
});

test("a Journey's invariants pass a true outcome, and catch a false one", () => {
  const [from, action] = [reach(({ run }) => run), { type: "EndTurn" }];
  const real = advanceJourney(atlas, from, action);
  const faultWith = (change) => journeyFault(from, action, { ...real, state: { ...real.state, ...change } }, true);
  expect(faultWith({})).toBeNull();
  expect(faultWith({ pack: ["Explore"] })).toContain("Pack");
  expect(faultWith({ maxHp: 77 })).toContain("Folding");
  expect(faultWith({ rolls: 77 })).toContain("stored");
});

test("a Journey's failure is saved as a replay too", () => {
  const { fault, replay } = soakJourney(1, (_, __, { state }) => (state.run?.turn === 2 ? "Planted" : null));
  const { state } = playJourneyBack(parseJourneyReplay(JSON.parse(JSON.stringify(replay))).value);
  expect([fault, state.run.turn]).toEqual(["Planted", 2]);
});
