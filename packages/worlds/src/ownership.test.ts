import { expect, test } from "bun:test";
import { MECHANICS } from "@walkers-wake/engine";
import { mechanicsOf } from "../test/bundles.ts";
import { card, compiledWith, counter, effect, rule, withOne } from "../test/language.ts";
import { worldDataRegistry } from "./index.ts";

const entries = [...worldDataRegistry.values()];
const scaledBy = (where) => effect({ kind: "DealProgress", base: { kind: "Cards", where } });
const perKeyword = (keyword) =>
  effect({ kind: "DealProgressScaled", base: 0, amount: 1, per: { kind: "KeywordInHand", keyword } });

test.each(entries.map((entry) => [entry.id, entry]))(
  "%s uses the mechanics that it owns, and no other",
  (_, { world, owns }) => {
    expect(mechanicsOf(world).sort()).toEqual(owns.toSorted());
    expect([world.startHeat > 0, world.startLight > 0]).toEqual([
      world.startHeat > 0 && owns.includes("freeze"),
      world.startLight > 0 && owns.includes("light"),
    ]);
  },
);

test("each mechanic has an owner", () => {
  expect(entries.flatMap(({ owns }) => owns).sort()).toEqual(MECHANICS.toSorted());
});

test.each([
  ["freezing", ["freeze"], rule({ on: "turnStart", effect: { kind: "FreezeCards", amount: 1, duration: 1 } })],
  ["changing heat", ["freeze"], effect({ kind: "Change", counter: "heat", by: -1 })],
  ["paying heat", ["freeze"], card("Tap", { pays: { heat: 1 } })],
  ["changing Light, in an upgrade", ["light"], card("Tap", { upgrade: { effect: { kind: "GainLight", amount: 1 } } })],
  ["concealing", ["light"], card("Box", { keywords: ["Concealed:1"] })],
  ["counting Spores", ["spore"], scaledBy({ keyword: "Spore" })],
  ["scaling by Spore", ["spore"], perKeyword("Spore")],
  ["scaling by another tag", [], perKeyword("Slow")],
  ["counting frozen cards", [], scaledBy({ frozen: true })],
  [
    "reading heat and Light",
    [],
    effect(withOne("random", { kind: "Hit", amount: counter("heat") }, { count: counter("light") })),
  ],
])("ownership follows meaning: %s is %j", (_, mechanics, written) => {
  const { value } = compiledWith((cards) => [card("Eel", { keywords: [] }), written].map((each) => each(cards)));
  expect(mechanicsOf(value.world)).toEqual(mechanics);
});
