import { expect, setDefaultTimeout, test } from "bun:test";
import { EFFECT_KINDS, formatLine } from "@walkers-wake/engine";
import { RICH, SMALL } from "../../test/drafts.ts";
import { Draft } from "../draft/draft.ts";
import { CARDS, dataOf, JOURNEY, schemaOf, withField } from "../draft/files.ts";
import { valueAt } from "../json/paths.ts";
import { kindOffers, legalNames, withAdded } from "../schema/offers.ts";
import { scopeAt } from "../schema/scope.ts";
import { sentenceOf } from "../schema/sentence.ts";
import { shapeOf } from "../schema/shape.ts";
import { shapeAt } from "../schema/walk.ts";

setDefaultTimeout(60_000);

const { sketch } = new Draft(RICH);
const EFFECT = ["cardTemplates", "Bucket", "effect"];
const at = (path, files = RICH) => [
  scopeAt(files, CARDS, path),
  shapeAt(shapeOf(schemaOf(CARDS)), dataOf(files, CARDS), path),
];
const offered = (path, files) => kindOffers(...at(path, files)).filter(({ why }) => !why);
const kinds = (path, files) => offered(path, files).map(({ kind }) => kind);

test("every effect is offered somewhere, and what is offered makes a valid world", () => {
  const path = ["cardTemplates", "The Flood", "triggers", 0, "effect"];
  const offers = offered(path);
  expect(offers.map(({ kind }) => kind)).toEqual(EFFECT_KINDS);
  const draft = new Draft(withField(RICH, CARDS, path, { kind: "Sequence", steps: offers.map(({ value }) => value) }));
  expect(draft.report.problems.filter(({ severity }) => severity === "error")).toEqual([]);
});

test("what is not legal in a place is not offered there", () => {
  const early = withField(RICH, CARDS, ["rules"], {
    triggers: [{ on: "turnEnd", early: true, effect: { kind: "None" } }],
  });
  const inRule = kinds(["rules", "triggers", 0, "effect"], early);
  expect(["Heal", "DealProgress", "Hit", "DestroySelf"].filter((kind) => inRule.includes(kind))).toEqual(["Heal"]);
  expect([kinds(EFFECT).includes("AddMark"), kinds(EFFECT, SMALL).includes("AddMark")]).toEqual([true, false]);
  const gift = withField(RICH, CARDS, EFFECT, { kind: "GainKeepsake", template: "Coin" });
  expect(legalNames(scopeAt(gift, CARDS, [...EFFECT, "template"]), "card")).toEqual(["Coin", "Ring"]);
  const memory = ["memories", "Spare Pair", "triggers", 0, "effect"];
  expect(scopeAt(RICH, JOURNEY, memory).faultsOf({ kind: "Change", counter: "Air", by: 1 })).not.toBeEmpty();
});

test("a field comes with the one that it needs, and in place of one that it excludes", () => {
  const puddle = ["cardTemplates", "Puddle"];
  const [scope, shape] = at(puddle);
  expect(
    withAdded(scope, shape.kinds.get("world"), valueAt(dataOf(RICH, CARDS), puddle), "timer").value,
  ).toHaveProperty("onHatch");
  const [inEffect, effects] = at(EFFECT);
  const { value } = withAdded(
    inEffect,
    effects.kinds.get("Create"),
    { kind: "Create", template: "Coin" },
    "pool",
    undefined,
    true,
  );
  expect(value).toEqual({ kind: "Create", pool: "tools" });
});

test.each([
  [
    { kind: "DealProgress", base: 1, bonus: { tag: "Wet", amount: 1 } },
    "Deal [base] Progress. +[bonus,amount] against [bonus,tag].",
  ],
  [{ kind: "FreezeCards", amount: 1, duration: 2 }, "Freeze [amount] card for [duration] turns."],
  [{ kind: "Change", counter: "Air", by: { kind: "That" } }, "Gain [by] [counter]."],
])("the form of %j is its sentence", (effect, expected) => {
  const { pieces, rest } = sentenceOf(sketch, at(EFFECT)[1].kinds.get(effect.kind), effect);
  expect([pieces.map((piece) => piece.text ?? `[${piece.path}]`).join(""), rest]).toEqual([expected, []]);
});

test.each([
  [
    ["cardTemplates", "top"],
    { kind: "world", cost: 1 },
    { kind: "AddWorldCardToDeck", template: "top", bTop: true },
    "Put [template] on top.",
  ],
  [["marks", "on"], { help: "On" }, { kind: "AddMark", name: "on", by: 2, card: "self" }, "Put [by] [name] on [card]."],
  [
    ["marks", "????"],
    { help: "Odd" },
    { kind: "AddMark", name: "????", by: 2, card: "self" },
    "Put [by] [name] on [card].",
  ],
  [["boonPools", "card"], ["Bucket"], { kind: "Create", pool: "card" }, "Put a random card in hand."],
])("%p is not taken for the words around it", (path, value, effect, expected) => {
  const world = new Draft(withField(RICH, CARDS, path, value)).sketch;
  const { pieces } = sentenceOf(world, at(EFFECT)[1].kinds.get(effect.kind), effect);
  expect(pieces.map((piece) => piece.text ?? `[${piece.path}]`).join("")).toBe(expected);
});

test("a number that the words cap is not misstated", () => {
  const effect = { kind: "OfferBoon", setId: "tools", offeredCount: 3, chooseCount: 1 };
  expect(formatLine(sentenceOf(sketch, at(EFFECT)[1].kinds.get("OfferBoon"), effect).pieces)).toBe(
    "Gain 1 of 3 offered cards.",
  );
});
