import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { arrange, DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { hazard, seq, tool, whiteout, worldWith } from "../../../engine/test/worlds.ts";
import { deal, hurt, self, world } from "../../test/language-world.ts";
import { BOTS, playBatch, playOn, summarize, withoutCard, withoutRewards } from "../index.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { WEIGHTS } from "../judge/weights.ts";

setDefaultTimeout(60_000);

function playTurn(bot, position, modifiers) {
  const decks = { playerDraw: whiteout.starterDeck, worldDraw: ["Pebble", "Pebble", "Pebble", "The Walker"] };
  let state = arrange(world, { ...decks, ...position }, "", modifiers);
  const events = [];
  for (const step of playOn(world, bot, state)) {
    ({ state } = step);
    events.push(...step.events);
    if (state.turn > 1) break;
  }
  return { state, cards: (type) => events.filter((event) => event.type === type).map(({ card }) => card.templateId) };
}

describe.each(["planner", "expert"])("%s", (name) => {
  const turn = (position, modifiers) => playTurn(BOTS[name], position, modifiers);

  test.each([
    ["takes a good keepsake", "Good Chest", ["Whetstone"]],
    ["takes the better of two keepsakes", "Mixed Chest", ["Whetstone"]],
    ["declines a keepsake whose harm lies in later turns", "Bad Chest", []],
  ])("%s", (_, card, taken) => {
    const { cards } = turn({ hand: [card, "Explore"], discardsLeft: 0 });
    expect([cards("HazardCleared"), cards("KeepsakeGained")]).toEqual([[card], taken]);
  });

  test("pays for an upgrade that is of no use until later", () => {
    expect(turn({ energy: 1, hand: ["Toll", "Forge", "Knife"] }).cards("CardBecame")).toEqual(["Knife+"]);
  });

  test("pays for a lasting power", () => {
    expect(turn({ energy: 1, hand: ["Pebble", "Ritual"] }).cards("KeepsakeGained")).toEqual(["Whetstone"]);
  });

  test.each([
    ["upgrades a card and then plays it", { energy: 1, hand: ["Door", "Knife", "Forge"] }],
    ["recalls the card that it lacks", { hand: ["Door", "Recall"], playerDiscard: ["Dash", "Maul", "Explore"] }],
    ["lowers a cost with a mark", { hand: ["Pebble", "Door", "Explore", "Acid"] }],
    ["counts on a keepsake's change", { hand: ["Door", "Knife", "Knife"], keepsakes: ["Whetstone"] }],
    ["tells two copies apart by their marks", { hand: ["Door", "Sword", { card: "Sword", marks: { Edge: 2 } }] }],
    ["keeps a card that counts plays for last", { hp: 5, energy: 2, hand: ["Door", "Flurry", "Patch Up", "Knife"] }],
  ])("%s", (_, position) => {
    expect(turn(position).state.status).toBe("won");
  });

  test("counts on a Blessing, which its world knows nothing of", () => {
    const keepsakes = [{ kind: "keepsake", name: "Strength", keywords: [], changes: [{ of: "hit", by: 3 }] }];
    expect(turn({ hand: ["Door", "Knife"] }, { ...DEFAULT_RUN_MODIFIERS, keepsakes }).state.status).toBe("won");
  });

  test("answers a hook's question with the lesser harm", () => {
    expect(turn({ energy: 1, hand: ["Toll", "Knife"] }).state.hp).toBe(10);
  });

  test("clears the hazard whose next intent would kill it", () => {
    const position = { hp: 4, discardsLeft: 0, hand: ["Brute", { card: "Brute", intent: 1 }, "Maul"] };
    expect(turn(position).state).toMatchObject({ hp: 4, status: "playing" });
  });

  test("ends a turn in which it could discard for ever", () => {
    expect(turn({ hand: ["Yoyo", "Knife"] }).state.turn).toBe(2);
  });
});

test("a run that discards for ever is stopped", () => {
  expect(playTurn(BOTS.flee, { hand: ["Yoyo", "Knife"] }).state).toMatchObject({ turn: 1, status: "playing" });
});

test("marks, and what a hazard does by being there, are valued by self-play", () => {
  const { lasting, hazards } = ratingsOf(world);
  expect(lasting.mark("Rust", "Boulder", 9)).toBeGreaterThan(0);
  expect(lasting.mark("Edge", "Sword", 9)).toBeGreaterThan(0);
  expect(hazards.get("Bully").burden).toBeGreaterThan(hazards.get("Pebble").burden);
});

test.each([-2, -1, 1, 3])("a mark that adds %i to a hazard's cost is priced by that cost", (times) => {
  const changes = [{ of: "cost", where: self, by: { kind: "Mark", name: "Tar", times } }];
  const tarred = worldWith({ marks: { Tar: { help: "It sticks.", changes } } });
  expect(ratingsOf(tarred).lasting.mark("Tar", "Door", 9)).toBeCloseTo(-times * WEIGHTS.progress);
});

test("a card is rated by what it does, however that is spelled", () => {
  const spelled = worldWith({
    templates: {
      Old: tool(seq({ kind: "DealProgressAll", base: 2 }, { kind: "Heal", amount: 1 })),
      New: tool(
        seq(
          { kind: "With", pick: "all", where: { is: "hazard" }, do: { kind: "Hit", amount: 2 } },
          { kind: "Change", counter: "hp", by: 1 },
        ),
      ),
    },
  });
  const [old, fresh] = ["Old", "New"].map((id) => ratingsOf(spelled).cards.get(id).power);
  expect([old > 4, fresh]).toEqual([true, old]);
});

test("a keepsake can be taken out of weighted pools, or off the hazards with the other rewards", () => {
  expect(withoutCard(world, "Millstone")).toMatchObject({
    boonPools: { mixed: ["Whetstone"] },
    poolWeights: { mixed: [3] },
  });
  expect(withoutRewards(world).templates["Good Chest"].onCleared).toEqual({ kind: "None" });
});

describe("with a counter that kills at 0", () => {
  const air = { kind: "Counter", name: "Air" };
  const dive = worldWith({
    counters: { Air: { help: "At 0 you drown.", start: 5, max: 8, eachTurn: -1 } },
    rules: { triggers: [{ on: "turnStart", when: { amount: air, atMost: 0 }, effect: hurt(99) }] },
    templates: { Gasp: tool({ kind: "Change", counter: "Air", by: 3 }, { energyCost: 1 }), Pebble: hazard(2) },
    starterDeck: [...whiteout.starterDeck, "Gasp", "Gasp"],
  });

  test("the planner pays for it turns before it would run out", () => {
    const position = { energy: 1, counters: { Air: 3 }, hand: ["Pebble", "Gasp"], playerDraw: whiteout.starterDeck };
    const start = arrange(dive, { ...position, worldDraw: ["Pebble", "Pebble", "The Walker"] });
    expect(playOn(dive, BOTS.planner, start).find(({ state }) => state.turn > 1).state.counters.Air).toBe(5);
  });

  test("the planner keeps it above 0, where a bot that ignores it drowns", () => {
    const [planned, fled] = ["planner", "flee"].map((bot) =>
      summarize(dive, playBatch({ world: dive, bot, seed: "air" }, 0, 6)),
    );
    const emptied = ({ counters }) => counters.find(({ name }) => name === "Air").emptied;
    expect([emptied(planned), planned.meanTurns > 10]).toEqual([0, true]);
    expect(emptied(fled)).toBeGreaterThan(0);
  });
});

describe("where hazards come with a mark that adds to their cost", () => {
  const soot = { kind: "Mark", name: "Soot" };
  const { cards, lasting } = ratingsOf(
    worldWith({
      marks: { Soot: { help: "It costs more.", changes: [{ of: "cost", where: self, by: { ...soot, times: 2 } }] } },
      templates: {
        Flue: hazard(2, { keywords: ["Spore", "Slow"], marks: { Soot: 2 } }),
        Brush: tool(deal({ ...soot, of: "hand" })),
      },
    }),
  );

  test("a card that counts the mark is seen to hit", () => expect(cards.get("Brush").reach).toBeGreaterThan(0));

  test("the mark is priced as the progress that it adds", () => {
    expect(lasting.mark("Soot", "Flue", 9)).toBe(-2 * WEIGHTS.progress);
  });
});
