import { expect, test } from "bun:test";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { hasRareLetter, LETTERS } from "./letters.ts";

test("each letter of the Latin range is in one file of a font", () => {
  const ranges = [...LETTERS.common, ...LETTERS.rare].sort(([a], [b]) => a - b);
  expect(ranges.map(([first]) => first)).toEqual([0, ...ranges.slice(0, -1).map(([, last]) => last + 1)]);
});

test("an accent needs the rare letters, and no shipped world does", () => {
  expect(["Café", "Œuf", "It’s 2 × 3…", "雪"].map(hasRareLetter)).toEqual([true, true, false, false]);
  expect([...worldDataRegistry.values()].filter((entry) => hasRareLetter(JSON.stringify(entry)))).toEqual([]);
});
