import { expect, test } from "bun:test";
import { act, answer, END_TURN } from "../../test/play.ts";
import { seq, tool, worldWith } from "../../test/worlds.ts";
import { advance, arrange, createWorld } from "../index.ts";

// What a scenario cannot show: it starts in the middle of the last act, and has one seed.

const tally = (by) => ({ kind: "Change", counter: "Tally", by });
const counting = (...triggers) => worldWith({ counters: { Tally: { help: "So far." } }, rules: { triggers } });
const steps = (events) =>
  events.flatMap(({ type, delta }) => (type === "CounterChanged" ? delta : type === "HazardsDrawn" ? "deal" : []));

test("the world begins before the first deal, and its first act's trigger waits for it", () => {
  const world = counting(
    ...["turnStart", "actStart", "worldStart"].map((on, place) => ({ on, effect: tally(place + 1) })),
  );
  expect(steps(createWorld(world, "a").events)).toEqual([3, "deal", 2, 1]);
});

test("cards that are drawn as the first act opens are on top of a full hand", () => {
  const handIn = (...triggers) => createWorld(counting(...triggers), "a").state.hand.length;
  expect(handIn({ on: "actStart", effect: { kind: "Draw", player: 2 } })).toBe(handIn() + 2);
});

test("a question as the world begins holds back the deal", () => {
  const world = counting({ on: "worldStart", effect: { kind: "Modal", branches: [tally(1), tally(2)] } });
  const { state } = createWorld(world, "a");
  expect(state).toMatchObject({ turn: 0, hand: [], choice: { kind: "branch" } });
  expect(act(world, state, answer(1)).state).toMatchObject({ turn: 1, counters: { Tally: 2 } });
});

test.each([
  [false, ["deal", 2]],
  [true, [2, "deal"]],
])("a later act's trigger waits for the deal, unless it is early (%p)", (early, order) => {
  const world = counting({ on: "actStart", early, effect: tally({ kind: "Counter", name: "act" }) });
  expect(steps(act(world, { ...arrange(world, { hand: ["Dash"] }), act: 0 }, END_TURN).events)).toEqual(order);
});

test("a pool gives each card as often as its weight says", () => {
  const world = worldWith({
    boonPools: { junk: ["Shove", "Dash", "Panic"] },
    poolWeights: { junk: [6, 3, 1] },
    templates: { Rummage: tool(seq(...Array(50).fill({ kind: "Create", pool: "junk" }))) },
  });
  const made = Array.from({ length: 40 }, (_, seed) =>
    advance(world, arrange(world, { hand: ["Rummage"] }, String(seed)), { type: "PlayCard", cardId: 1 }),
  ).flatMap(({ state }) => state.hand);
  const tenths = (id) => Math.round((10 * made.filter(({ templateId }) => templateId === id).length) / made.length);
  expect(["Shove", "Dash", "Panic"].map(tenths)).toEqual([6, 3, 1]);
});
