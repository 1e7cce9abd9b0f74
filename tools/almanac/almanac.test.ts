import { expect, test } from "bun:test";
import { almanacEntries, WRITTEN_ALMANAC } from "@walkers-wake/bots";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";

const keysOf = (each) => [...almanacEntries(each).keys()].sort();

test("the almanac holds just what the shipped Atlas has: if not, run `bun run almanac`", () => {
  expect(Object.keys(WRITTEN_ALMANAC).sort()).toEqual(keysOf(atlas));
});

test("a changed card, and a card that makes it, are no longer found there", () => {
  const Scrap = { ...atlas.templates.Scrap, energyCost: 9 };
  const missing = keysOf({ ...atlas, templates: { ...atlas.templates, Scrap } }).filter((key) => !WRITTEN_ALMANAC[key]);
  expect(missing).toContainEqual(expect.stringMatching(/^card: Rummage /));
  expect(missing).not.toContainEqual(expect.stringMatching(/^card: Explore /));
});
