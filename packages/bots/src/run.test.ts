import { expect, setDefaultTimeout, test } from "bun:test";
import { advance, createWorld, DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { ALL_WORLDS, hazard, seq, tool, whiteout, worldWith } from "../../engine/test/worlds.ts";
import { BOTS, MAX_TURNS, playBatch, playRun, stopsOf, summarize } from "./index.ts";

setDefaultTimeout(60_000);

test("a run's actions, replayed on its seed and modifiers, give its state", () => {
  const modifiers = { ...DEFAULT_RUN_MODIFIERS, extraStartBrace: 3 };
  const { state, actions } = playRun(whiteout, BOTS.planner, "log", modifiers);
  const opening = createWorld(whiteout, "log", modifiers).state;
  expect(actions.reduce((now, action) => advance(whiteout, now, action).state, opening)).toEqual(state);
  expect(state.braceCharges).toBe(3);
});

test("a bot that picks at a glance plays as it would with a whole view and each move checked", () => {
  const glancing = Object.values(BOTS).filter((bot) => bot.pick);
  expect(glancing).not.toBeEmpty();
  let listed = 0;
  for (const bot of glancing)
    for (let seed = 0; seed < 8; seed++) {
      const shown = (world, view, available) => {
        listed += Math.min(view.playerDraw.length, view.worldDraw.length);
        return bot(world, view, available);
      };
      for (const world of ALL_WORLDS) expect(playRun(world, bot, `${seed}`)).toEqual(playRun(world, shown, `${seed}`));
    }
  expect(listed).toBeGreaterThan(0);
});

test("a run that goes nowhere is stopped, and counted as stalled", () => {
  const again = { kind: "AddWorldCardToDeck", template: "Fog", bTop: true };
  const world = worldWith({
    templates: {
      Fog: hazard(1, {
        discardable: false,
        onEndOfTurn: { kind: "Sequence", steps: [again, { kind: "DestroySelf" }] },
      }),
    },
    acts: [{ name: "One", cards: ["Fog", "Fog"] }, ...whiteout.acts.slice(1)],
  });
  expect(playRun(world, BOTS.flee, "fog").state).toMatchObject({ status: "playing", turn: MAX_TURNS + 1 });
  const batch = { world, bot: "flee", seed: "fog" };
  const tally = playBatch(batch, 0, 2);
  expect(summarize(world, tally)).toMatchObject({ stalled: 2, wins: 0 });
  expect(stopsOf(batch, tally)).toEqual([
    { why: expect.stringContaining("Fog still in hand"), count: 2, seed: "fog-1" },
  ]);
});

test("a hand that multiplies does not hang the planner", () => {
  const again = { kind: "GainCard", template: "Rabbit" };
  const Rabbit = tool(seq(again, again, { kind: "Draw", player: 99 }));
  const world = worldWith({ templates: { Rabbit }, starterDeck: Array(10).fill("Rabbit") });
  expect(playRun(world, BOTS.planner, "rabbits").state.status).not.toBe("playing");
});
