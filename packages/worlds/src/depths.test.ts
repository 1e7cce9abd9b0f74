import { expect, test } from "bun:test";
import { checkModifiers, DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { DEFAULT_DEPTHS, DEPTH_RULES } from "@walkers-wake/progression";
import { problemsOf } from "../test/bundles.ts";
import { worldDataRegistry } from "./index.ts";

test("every rule that a depth may have can be played in every world", () => {
  const modifiers = { ...DEFAULT_RUN_MODIFIERS, keepsakes: [...DEPTH_RULES.values()] };
  expect([...worldDataRegistry.values()].flatMap(({ world }) => checkModifiers(world, modifiers))).toEqual([]);
});

const FOUR = DEFAULT_DEPTHS.slice(0, 4);
const naming = (depths) => problemsOf(({ meta }) => Object.assign(meta, { depths })).join();

test.each([
  ["too few", FOUR, "one Omen for each of the 5 depths"],
  ["one twice", [...FOUR, FOUR[0]], "a different Omen"],
  ["an unknown one", [...FOUR, "Bad Luck"], "depths[4]"],
  ["one that needs the Journey's marks", [...FOUR, "Creeping Damp"], "depths[4]"],
])("to name %s as a world's depths is an error", (_, depths, message) => {
  expect(naming(depths)).toContain(message);
});

test("an Omen's name reads the same in another letter case, or with stray spaces", () => {
  expect(naming(DEFAULT_DEPTHS.map((name) => ` ${name.toLowerCase()} `))).toBe("");
});
