import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { arrange, LIMITS } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { everything, hazard, seq, tool, whiteout, worldWith } from "../../../engine/test/worlds.ts";
import { BOTS, playOn, playRun } from "../index.ts";

setDefaultTimeout(60_000);

const hurt = (amount) => ({ kind: "Damage", amount });
const world = worldWith({
  boonPools: { loot: ["Dud", "Maul"] },
  templates: {
    Dud: tool({ kind: "None" }),
    Maul: tool({ kind: "DealProgress", base: 5 }),
    Echo: tool(
      seq(
        { kind: "AddPlayerCardToTop", template: "Echo" },
        { kind: "Draw", player: 1 },
        { kind: "GainEnergy", amount: 1 },
      ),
    ),
    Purge: tool({ kind: "DestroyCardInHand", min: 10, max: 20 }),
    Pebble: hazard(2),
    Viper: hazard(2, { discardable: false, onEndOfTurn: hurt(3) }),
    Chest: hazard(1, { onCleared: { kind: "OfferBoon", setId: "loot", offeredCount: 2, chooseCount: 1 } }),
    Ogre: hazard(6, { discardable: false, onEndOfTurn: hurt(10) }),
  },
});

/** Plays to the end of the turn. */
function playTurn(bot, position) {
  const start = arrange(world, { worldDraw: ["Pebble", "Pebble", "The Walker"], ...position });
  const events = [];
  let state = start;
  for (const step of playOn(world, bot, start)) {
    ({ state } = step);
    events.push(...step.events);
    if (state.turn > start.turn) break;
  }
  return { state, cards: (type) => events.filter((event) => event.type === type).map(({ card }) => card.templateId) };
}

describe.each(["planner", "expert"])("%s", (name) => {
  const bot = BOTS[name];

  test("clears the Door when it can", () => {
    expect(playTurn(bot, { hand: ["Viper", "Door", "Explore", "Explore"] }).state.status).toBe("won");
  });

  test("clears the hazard that would kill it", () => {
    const { cards } = playTurn(bot, { hp: 3, hand: ["Pebble", "Viper", "Explore", "Explore"] });
    expect(cards("HazardCleared")).toEqual(["Viper"]);
  });

  test("draws for the card that it lacks", () => {
    expect(playTurn(bot, { energy: 1, hand: ["Door", "Dash"], playerDraw: ["Dud", "Maul"] }).state.status).toBe("won");
  });

  test("thaws the card that it lacks", () => {
    const hand = ["Door", { card: "Dud", frozen: 2 }, { card: "Maul", frozen: 2 }, "Jumper Cables"];
    expect(playTurn(bot, { heat: 3, hand }).state.status).toBe("won");
  });

  test("takes the boon that does more", () => {
    const { cards } = playTurn(bot, { hand: ["Chest", "Explore"], playerDraw: whiteout.starterDeck });
    expect(cards("CardGained")).toEqual(["Maul"]);
  });

  test("stops playing a card that copies itself before the engine aborts the run", () => {
    const { state, cards } = playTurn(bot, { hand: ["Pebble", "Echo"] });
    expect(cards("CardPlayed").length).toBeWithin(1, LIMITS.plays);
    expect(state.status).toBe("playing");
  });
});

test("the expert saves its energy for a hazard that the planner does not see coming", () => {
  const position = {
    energy: 2,
    hand: ["Viper", "Shove"],
    playerDraw: ["Shove", "Shove", "Shove"],
    worldDraw: ["Ogre", "The Walker"],
  };
  expect(playTurn(BOTS.planner, position).state.energy).toBe(2);
  expect(playTurn(BOTS.expert, position).state.energy).toBe(3);
});

test.each(["random", "flee", "planner"])("%s answers a choice that has millions of answers", (name) => {
  const start = arrange(world, { hand: ["Pebble", "Purge", ...Array(30).fill("Dud")], worldDraw: ["The Walker"] });
  const [{ state }] = playOn(world, () => [{ type: "PlayCard", cardId: 2 }], start);
  const [{ action }] = playOn(world, BOTS[name], state);
  expect(action.picks.length).toBeWithin(10, 21);
});

test("flee discards, and plays nothing while the Door is not in hand", () => {
  const { cards } = playTurn(BOTS.flee, { hand: ["Pebble", "Chest", "Maul", "Explore"] });
  expect([cards("HazardDiscarded"), cards("CardPlayed")]).toEqual([["Pebble"], []]);
});

test("flee spends its cards on the Door", () => {
  expect(playTurn(BOTS.flee, { hand: ["Viper", "Door", "Maul"] }).state.status).toBe("won");
});

test("random takes every kind of action", () => {
  const actions = ["a", "b", "c"].flatMap((seed) => playRun(whiteout, BOTS.random, seed).actions);
  expect(new Set(actions.map(({ type }) => type)).size).toBe(4);
});

test.each(["random", "flee", "planner"])(
  "%s ends runs of a world with every effect, by legal actions alone",
  (name) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(playRun(everything, BOTS[name], String(seed)).state.status).toBeOneOf(["won", "lost"]);
      }),
      { seed: 5, numRuns: name === "planner" ? 5 : 40 },
    );
  },
);
