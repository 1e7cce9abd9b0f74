import { expect, setDefaultTimeout, test } from "bun:test";
import { arrange, availableActions, createWorld, playerView, sampleState } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { everything, whiteout } from "../../../engine/test/worlds.ts";
import { BOT_NAMES, BOTS, playOn, playRun } from "../index.ts";

setDefaultTimeout(60_000);

const firstMove = (world, bot, state) => playOn(world, bot, state).next().value.action;

test.each(BOT_NAMES)("%s makes the same move in two states that differ only in hidden facts", (name) => {
  const worlds = fc.constantFrom(whiteout, everything);
  fc.assert(
    fc.property(worlds, fc.nat(), fc.nat(8), (world, seed, depth) => {
      const opening = createWorld(world, String(seed)).state;
      const states = [opening, ...Array.from(playOn(world, BOTS.random, opening), (step) => step.state)];
      const state = states[Math.min(depth, states.length - 2)];
      const twin = sampleState(world, playerView(world, state), "another deal");
      expect(twin.playerStream).not.toEqual(state.playerStream);
      expect(firstMove(world, BOTS[name], twin)).toEqual(firstMove(world, BOTS[name], state));
    }),
    { seed: 3, numRuns: name === "expert" ? 4 : 15 },
  );
});

test.each(BOT_NAMES)("%s cannot tell which concealed hazard it holds, or which card it will draw", (name) => {
  const moves = [
    { hand: ["Lurker", "Broom", "Dash"], playerDraw: ["Shove", "Panic"], worldDraw: ["Skulker", "The Walker"] },
    { hand: ["Skulker", "Broom", "Dash"], playerDraw: ["Shove", "Panic"], worldDraw: ["Lurker", "The Walker"] },
  ].map((position, flipped) => {
    const state = arrange(everything, { ...position, energy: 1 }, `seed ${flipped}`);
    return firstMove(everything, BOTS[name], flipped ? { ...state, playerDraw: state.playerDraw.toReversed() } : state);
  });
  expect(moves[1]).toEqual(moves[0]);
});

test("a bot is handed the world, the view and the legal actions, and nothing else", () => {
  const { state } = createWorld(whiteout, "spy");
  const calls = [];
  const spy = (...given) => {
    calls.push(given);
    return BOTS.random(...given);
  };
  firstMove(whiteout, spy, state);
  expect(calls).toEqual([[whiteout, playerView(whiteout, state), availableActions(whiteout, state)]]);
});

test("the planner plays a world just the same when its cards have other names", () => {
  const names = Object.keys(whiteout.templates).filter((id) => !["The Walker", "Summon Door", "Door"].includes(id));
  // A suffix keeps the order in which a view lists the world deck.
  const rename = (text, id) => text.replaceAll(`"${id}"`, `"${id} II"`);
  const renamed = { ...JSON.parse(names.reduce(rename, JSON.stringify(whiteout))), id: "other" };
  expect(renamed.templates.Explore).toBeUndefined();
  expect(playRun(renamed, BOTS.planner, "names").actions).toEqual(playRun(whiteout, BOTS.planner, "names").actions);
});
