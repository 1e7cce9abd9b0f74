import { describe, expect, test } from "bun:test";
import { availableActions, createWorld, playerView, sampleState } from "@walkers-wake/engine";
import { generatedRun } from "../../../engine/test/generated.ts";
import { BOTS, playOn, playRun } from "../index.ts";
import { ratingsOf } from "../judge/ratings.ts";

describe("in generated worlds", () => {
  const worlds = Number(process.env.WORLDS ?? 9);
  const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

  test.each([
    ["random", worlds],
    ["flee", worlds],
    ["planner", worlds],
    ["expert", Math.ceil(worlds / 6)],
  ])(
    "%s plays runs to their end by legal actions alone",
    (name, count) => {
      for (const seed of seeds(count)) {
        const { world: generated, modifiers } = generatedRun(seed + 1);
        const { state } = playRun(generated, BOTS[name], String(seed), modifiers);
        expect([seed, state.status !== "playing" || state.turn > 80]).toEqual([seed, true]);
      }
    },
    600_000,
  );

  test("every rating is a number", () => {
    for (const seed of seeds(worlds)) {
      const { world: generated, modifiers } = generatedRun(seed + 1);
      const { cards, hazards } = ratingsOf(generated, modifiers.keepsakes);
      const numbers = [...cards.values(), ...hazards.values()].flatMap(Object.values).flat();
      expect(numbers.filter((value) => typeof value === "number" && !Number.isFinite(value))).toEqual([]);
    }
  }, 600_000);

  test("the planner's move follows from the view alone, whatever it has been asked before", () => {
    for (const seed of seeds(worlds / 3)) {
      const { world: generated, modifiers } = generatedRun(seed + 1);
      const opening = createWorld(generated, "fair", modifiers).state;
      const states = [
        opening,
        ...playOn(generated, BOTS.random, opening)
          .take(8)
          .map((step) => step.state),
      ];
      const state = states.findLast(({ status }) => status === "playing") ?? opening;
      const twin = sampleState(generated, playerView(generated, state), "another deal");
      const planIn = (each, at) => BOTS.planner(each, playerView(each, at), availableActions(each, at));
      expect(planIn(structuredClone(generated), twin)).toEqual(planIn(generated, state));
    }
  }, 600_000);
});
