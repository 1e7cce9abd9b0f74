import { expect, test } from "bun:test";
import { DEFAULT_RUN_MODIFIERS, formatLine } from "@walkers-wake/engine";
import { BOOK } from "@walkers-wake/journey/book";
import { atDepth, buildRunModifiers, DEFAULT_DEPTHS, modifiersText, UNLOCK_CATALOG } from "../index.ts";

const rulesOf = ({ keepsakes }) => keepsakes.map(({ name }) => name);

test("depth 0 changes nothing, and each of the five depths adds one of the Journey's Omens to those before", () => {
  expect([atDepth(DEFAULT_RUN_MODIFIERS, 0, {}), DEFAULT_DEPTHS.length]).toEqual([DEFAULT_RUN_MODIFIERS, 5]);
  for (const [place, name] of DEFAULT_DEPTHS.entries()) {
    const modifiers = atDepth(DEFAULT_RUN_MODIFIERS, place + 1, {});
    expect(rulesOf(modifiers)).toEqual(DEFAULT_DEPTHS.slice(0, place + 1));
    expect(modifiers.keepsakes[place]).toEqual({ ...BOOK.omens[name], name, flavour: undefined });
    expect(formatLine(modifiersText(modifiers)[place])).toMatch(new RegExp(`^${name}: \\w`));
  }
});

test("a world's own rules take the place of the usual ones, and Blessings stay", () => {
  const depths = DEFAULT_DEPTHS.toReversed();
  const modifiers = atDepth(buildRunModifiers(["foothold"], UNLOCK_CATALOG), 2, { depths });
  expect(rulesOf(modifiers)).toEqual(["Foothold", ...depths.slice(0, 2)]);
});
