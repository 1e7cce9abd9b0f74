import { expect, test } from "bun:test";
import { act, discard, END_TURN, idOf, play } from "../../test/play.ts";
import { hazard, seq, tool, whiteout, worldWith } from "../../test/worlds.ts";
import {
  arrange,
  availableActions,
  createWorld,
  playerEvents,
  playerView,
  preview,
  reduce,
  sampleState,
} from "../index.ts";

const hurt = { kind: "Damage", amount: 1 };
const boon = (setId) => ({ kind: "OfferBoon", setId, offeredCount: 1, chooseCount: 1 });
const world = worldWith({
  boonPools: { moths: ["Dash"], owls: ["Dash"] },
  templates: {
    Moth: hazard(4, { keywords: ["Concealed:2", "Spore"], onEndOfTurn: hurt, onDiscarded: seq(boon("moths"), hurt) }),
    Owl: hazard(7, {
      keywords: ["Concealed:2"],
      onEndOfTurn: seq(hurt),
      onPartialClear: seq({ kind: "None" }),
      onDiscarded: boon("owls"),
    }),
    Broom: tool({ kind: "DealProgressAll", base: 1, bonus: { tag: "Spore", amount: 2 } }),
    Sickle: tool({ kind: "DealProgressScaled", base: 0, per: { kind: "KeywordInHand", keyword: "Spore" }, amount: 1 }),
    Lamp: tool({ kind: "GainLight", amount: 2 }),
  },
});

/** Two states that differ only in which concealed hazard is where. */
const twins = [
  ["Moth", "Owl"],
  ["Owl", "Moth"],
].map(([held, waiting]) => ({
  held,
  state: arrange(world, {
    hand: ["Broom", "Sickle", "Lamp", held, "Powder Drift"],
    playerDraw: ["Dash"],
    worldDraw: [waiting, "The Walker"],
  }),
}));

function seenAfter(...actions) {
  return twins.map(({ held, state: start }) => {
    const { state, events } = act(
      world,
      start,
      ...actions.map((action) => (action === discard ? discard(held) : action)),
    );
    return {
      view: playerView(world, state),
      events: playerEvents(world, start, events),
      available: availableActions(world, state),
    };
  });
}

test.each([
  ["at rest", []],
  ["through a sweep", [play("Broom")]],
  ["through its hook, and as another is drawn", [play("Broom"), END_TURN]],
  ["as it is discarded and offers a boon", [discard]],
])("a concealed hazard gives nothing away %s", (_, actions) => {
  const [first, second] = seenAfter(...actions);
  expect(first).toEqual(second);
  expect(JSON.stringify(first)).not.toMatch(/moth|owl/i);
});

test("refusals and previews do not tell concealed hazards apart", () => {
  const [first, second] = twins.map(({ held, state }) => [
    reduce(world, state, { type: "PlayCard", cardId: idOf(state, "Sickle") }),
    reduce(world, state, { type: "PlayCard", cardId: idOf(state, held) }),
    preview(world, playerView(world, state), [END_TURN]),
  ]);
  expect(first).toEqual(second);
});

test("Light reveals the face, with the progress that it took unseen", () => {
  const [{ view }] = seenAfter(play("Broom"), play("Lamp"));
  expect(view.hand.at(-1)).toMatchObject({ templateId: "Moth", progress: 3 });
});

test("the view before the deal is the same for every seed", () => {
  const [first, second] = ["one", "two"].map((seed) => createWorld(whiteout, seed).undealt);
  expect(first.worldDraw).not.toEqual(second.worldDraw);
  expect(playerView(whiteout, first)).toEqual(playerView(whiteout, second));
});

test("samples vary in all that is hidden, and keep The Walker at the bottom", () => {
  const view = playerView(
    world,
    arrange(world, {
      hand: ["Moth"],
      playerDraw: ["Dash", "Shove"],
      worldDraw: ["Powder Drift", "Dead Battery", "The Walker"],
    }),
  );
  const samples = Array.from({ length: 30 }, (_, seed) => sampleState(world, view, seed));
  const variety = (read) => new Set(samples.map(read)).size;
  expect([
    variety((s) => s.hand[0].templateId),
    variety((s) => s.playerDraw[0].id),
    variety((s) => s.worldDraw[0]),
  ]).toEqual([2, 2, 2]);
  expect(samples.every((sample) => sample.worldDraw.at(-1) === "The Walker")).toBe(true);
});
