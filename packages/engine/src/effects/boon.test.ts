import { expect, test } from "bun:test";
import { act, answer, END_TURN, names, play } from "../../test/play.ts";
import { hazard, seq, tool, worldWith } from "../../test/worlds.ts";
import { arrange, availableActions, listActions, reduce } from "../index.ts";

const POOL = ["Dash", "Shove", "Panic", "Explore", "Explore"];
const boon = (offeredCount, chooseCount) => ({ kind: "OfferBoon", setId: "pool", offeredCount, chooseCount });
const world = worldWith({
  boonPools: { pool: POOL },
  templates: {
    Gift: tool(boon(3, 2)),
    Hoard: tool(boon(9, 9)),
    Broom: tool({ kind: "DealProgressAll", base: 1 }),
    Crate: hazard(1, { onCleared: boon(3, 1) }),
    Pedlar: hazard(9, { onEndOfTurn: seq(boon(2, 1), { kind: "Damage", amount: 1 }) }),
  },
});
const offer = (card, seed = "") => act(world, arrange(world, { hand: [card] }, seed), play(card)).state;

test("an offer is different cards, drawn from the whole pool", () => {
  const offers = Array.from({ length: 30 }, (_, seed) => offer("Gift", String(seed)).choice.offer);
  for (const cards of offers) expect(new Set(cards).size).toBe(3);
  expect(new Set(offers.flat())).toEqual(new Set(POOL));
});

test("a small pool is offered whole", () => {
  expect(offer("Hoard").choice).toMatchObject({ options: [0, 1, 2, 3], min: 0, max: 4 });
});

test("up to chooseCount cards go to the discard pile, or none", () => {
  const state = offer("Gift");
  expect(names(act(world, state, answer(2, 0)).state.playerDiscard)).toEqual([
    state.choice.offer[0],
    state.choice.offer[2],
  ]);
  expect(act(world, state, answer()).state.playerDiscard).toEqual([]);
  expect(reduce(world, state, answer(0, 1, 2)).refusal.code).toBe("tooManyPicks");
});

test("two boons in one sweep are offered one after the other", () => {
  const start = arrange(world, { hand: ["Broom", "Crate", "Crate"] });
  const first = act(world, start, play("Broom"));
  expect(names(first.state.hand)).toEqual(["Crate"]);
  const { state } = act(world, first.state, answer(0), answer(0));
  expect(state.playerDiscard).toHaveLength(2);
  expect(state.choice).toBeNull();
});

test("a boon pauses the end of the turn, which then goes on", () => {
  const paused = act(world, arrange(world, { hand: ["Pedlar"], playerDraw: ["Dash"] }), END_TURN).state;
  expect(paused).toMatchObject({ turn: 1, hp: 10, betweenTurns: true });
  expect(act(world, paused, answer()).state).toMatchObject({ turn: 2, hp: 9, betweenTurns: false });
});

test("a list of answers can be capped, and keeps the smallest", () => {
  const available = availableActions(world, offer("Hoard"));
  expect(listActions(available)).toHaveLength(16);
  expect(listActions(available, 3)).toEqual([answer(), answer(0), answer(1)]);
});
