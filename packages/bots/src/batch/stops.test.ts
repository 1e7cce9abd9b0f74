import { expect, test } from "bun:test";
import { readPackage } from "@walkers-wake/worlds/package";
import { templateFiles } from "../../../worlds/test/packages.ts";
import { addTally, BOTS, playBatch, playRun, stopsOf } from "../index.ts";

function batchOf(change) {
  return {
    world: readPackage(templateFiles(({ cards }) => change(cards))).value.entry.world,
    bot: "random",
    seed: "a",
  };
}

test("a loop is named by its card, with the first seed that meets it, wherever the batch is cut", () => {
  const batch = batchOf(({ cardTemplates }) => {
    cardTemplates.Puddle.triggers = [{ on: "rise", counter: "energy", effect: { kind: "GainEnergy", amount: 1 } }];
    cardTemplates.Puddle.triggers.push({
      on: "rise",
      counter: "energy",
      effect: { kind: "Change", counter: "energy", by: -1 },
    });
  });
  const whole = playBatch(batch, 0, 4);
  const parts = playBatch(batch, 2, 4);
  addTally(parts, playBatch(batch, 0, 2));
  const first = [1, 2, 3, 4].find((run) => playRun(batch.world, BOTS.random, `a-${run}`).state.status === "aborted");
  expect(stopsOf(batch, parts)).toEqual([
    { why: expect.stringContaining("loop of Puddle"), count: whole.get("aborted"), seed: `a-${first}` },
  ]);
});

test("runs that end have no stops", () => {
  const batch = batchOf(() => {});
  expect(stopsOf(batch, playBatch(batch, 0, 3))).toEqual([]);
});
