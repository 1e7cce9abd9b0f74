import { expect, test } from "bun:test";
import { world } from "../../test/language-world.ts";
import { playBatch, summarize } from "../index.ts";

test("a batch that adds a keepsake holds it from the start, and counts what it does", () => {
  const { cards, difference, wins } = summarize(
    world,
    playBatch({ world, bot: "planner", seed: "with", added: ["Leech"] }, 0, 16),
  );
  expect(cards.find(({ id }) => id === "Leech").fired).toBeGreaterThan(4);
  expect(difference.change).toBeLessThan(0);
  expect(difference.change).toBe(wins / 16 - difference.winRateWithout);
});
