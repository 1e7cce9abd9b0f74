import { expect, test } from "bun:test";
import { act, answer, END_TURN, pick, play } from "../../test/play.ts";
import { hazard, seq, tool, whiteout, worldWith } from "../../test/worlds.ts";
import { arrange, availableActions, listActions, narrate, templateSchema } from "../index.ts";

const repeat = (count, item) => Array(count).fill(item);
const again = [
  { kind: "AddWorldCardToDeck", template: "Hydra", bTop: true },
  { kind: "Draw", world: 1 },
  { kind: "DealProgressAll", base: 1 },
];

test("an action of more than 1,000 steps aborts the run, naming the card", () => {
  const steps = (count) => {
    const world = worldWith({ templates: { Long: tool(seq(...repeat(count - 1, { kind: "None" }))) } });
    return act(world, arrange(world, { hand: ["Long"] }), play("Long"));
  };
  expect(steps(1000).state.status).toBe("playing");
  expect(narrate(whiteout, steps(1001).events.at(-1))).toBe(
    "The run was stopped at Long: one action took more than 1000 steps.",
  );
});

test("a loop cannot escape the limit by asking a question each time round", () => {
  const onCleared = seq({ kind: "OfferBoon", setId: "pool", offeredCount: 1, chooseCount: 1 }, ...again);
  const world = worldWith({ boonPools: { pool: ["Dash"] }, templates: { Hydra: hazard(1, { onCleared }) } });
  let { state } = act(world, arrange(world, { hand: ["Explore", "Hydra"] }), play("Explore"), pick("Hydra"));
  for (let answers = 0; answers < 1000 && state.choice; answers++) state = act(world, state, answer()).state;
  expect(state).toMatchObject({ status: "aborted", choice: null, stack: [] });
});

test("a turn of more than 200 plays aborts the run", () => {
  const effect = seq({ kind: "AddPlayerCardToTop", template: "Echo" }, { kind: "Draw", player: 1 });
  const world = worldWith({ templates: { Echo: tool(effect, { exhaust: true }) } });
  const { state } = act(world, arrange(world, { hand: ["Echo"] }), ...repeat(200, play("Echo")));
  expect(state.status).toBe("playing");
  expect(act(world, state, play("Echo")).events.at(-1)).toMatchObject({
    limit: "plays",
    cause: { card: { templateId: "Echo" } },
  });
});

test("more than 1,000 cards abort the run", () => {
  const world = worldWith({ templates: { Press: tool({ kind: "GainCard", template: "Dash" }) } });
  const { state } = act(
    world,
    arrange(world, { hand: ["Press", "Press"], playerDraw: repeat(997, "Dash") }),
    play("Press"),
  );
  expect(state.status).toBe("playing");
  expect(act(world, state, play("Press")).events.at(-1)).toMatchObject({ type: "RunAborted", limit: "cards" });
});

test("with every card frozen, no heat and empty piles, the turn can still be ended", () => {
  const state = arrange(whiteout, {
    discardsLeft: 0,
    hand: [
      { card: "Ice Scraper", frozen: 3 },
      { card: "Dash", frozen: 3 },
    ],
  });
  expect(listActions(availableActions(whiteout, state))).toEqual([END_TURN]);
  expect(act(whiteout, state, END_TURN).state.status).toBe("playing");
});

const keepsake = (...triggers) => ({ kind: "keepsake", triggers });

test.each([false, true])(
  "triggers that set each other off stop the run, naming those that loop (early: %p)",
  (early) => {
    const world = worldWith({
      templates: {
        Ping: keepsake({ on: "rise", counter: "energy", early, effect: { kind: "LoseEnergy", amount: 1 } }),
        Pong: keepsake({ on: "fall", counter: "energy", early, effect: { kind: "GainEnergy", amount: 1 } }),
        Bystander: keepsake({
          on: "rise",
          counter: "energy",
          early: true,
          limit: { turn: 1 },
          effect: { kind: "Heal", amount: 1 },
        }),
        Spark: tool({ kind: "GainEnergy", amount: 1 }),
      },
    });
    const start = arrange(world, { keepsakes: ["Bystander", "Ping", "Pong"], hand: ["Spark"] });
    const { state, events } = act(world, start, play("Spark"));
    expect(state).toMatchObject({ status: "aborted", stack: [] });
    expect(narrate(world, events.at(-1))).toBe("The run was stopped in an endless loop of Ping, Pong.");
  },
);

test("a loop through a hook names that hazard too", () => {
  const world = worldWith({
    templates: {
      Hydra: hazard(1, { onCleared: { kind: "AddWorldCardToHand", template: "Hydra" } }),
      Trap: keepsake({ on: "draw", effect: { kind: "Hit", amount: 1 } }),
    },
  });
  const start = arrange(world, { keepsakes: ["Trap"], hand: ["Explore", "Hydra"] });
  expect(act(world, start, play("Explore"), pick("Hydra")).events.at(-1).loop).toEqual(["Hydra", "Trap"]);
});

test("counting past the work limit aborts the run, naming the card", () => {
  const among = (where) => ({ kind: "Cards", in: "discard", where });
  const amount = among({ when: { amount: among({ when: { amount: among(), atLeast: 1 } }), atLeast: 1 } });
  const world = {
    ...whiteout,
    templates: { ...whiteout.templates, Census: templateSchema.parse(tool({ kind: "Heal", amount })) },
  };
  const counted = (cards) =>
    act(world, arrange(world, { hand: ["Census"], playerDiscard: repeat(cards, "Dash") }), play("Census"));
  expect(counted(30).state.status).toBe("playing");
  expect(narrate(world, counted(900).events.at(-1))).toBe(
    "The run was stopped at Census: its cards took too long to count.",
  );
});

test("so does stacking a trigger for every pair of very many cards", () => {
  const idle = {
    on: "draw",
    when: { amount: { kind: "Counter", name: "energy" }, atLeast: 9 },
    effect: { kind: "Heal", amount: 1 },
  };
  const world = worldWith({ templates: { Eye: keepsake(idle), Gulp: tool({ kind: "Draw", player: 99 }) } });
  const start = arrange(world, { keepsakes: repeat(800, "Eye"), hand: ["Gulp"], playerDraw: repeat(99, "Dash") });
  expect(act(world, start, play("Gulp")).events.at(-1)).toMatchObject({ type: "RunAborted", limit: "work" });
});
