import { afterAll, beforeAll, expect, test } from "bun:test";
import { formatLine } from "@walkers-wake/engine";
import { Window } from "happy-dom";
import { SMALL } from "../../test/drafts.ts";
import { formAsRead } from "../../test/sentences.tsx";
import { check } from "../draft/check.ts";
import { CARDS, dataOf, FEATS, schemaOf, withField } from "../draft/files.ts";
import { importFiles } from "../draft/transfer.ts";
import { inForms, inPage } from "../schema/plain.ts";
import { scopeAt } from "../schema/scope.ts";
import { firstSeed } from "../schema/seeds.ts";
import { shapeOf } from "../schema/shape.ts";
import { shapeAt } from "../schema/walk.ts";
import { matching } from "../shell/search.ts";
import { effectChoices } from "./effect-choices.ts";

beforeAll(() => void Object.assign(globalThis, { document: new Window().document }));
afterAll(() => void delete globalThis.document);

const HOOK = ["cardTemplates", "Puddle", "onCleared"];
const CODE = /[a-z][A-Z]|`|assets\/|\.json|"(Counter|Mark|rise)"/;

test.each([
  [
    { kind: "DealProgress", base: { kind: "Times", moment: "clear", plus: 5 } },
    "Deal N Progress. N is [the number of times] [you clear a hazard] this turn plus [5]",
  ],
  [
    { kind: "With", pick: "choose", where: { is: "player" }, do: { kind: "BecomeCopy", of: "it", card: "self" } },
    "Among [your cards] in hand pick one [by choice] Turn [this card] into a copy of [it].",
  ],
  [
    { kind: "Heal", amount: { kind: "Cards", where: { keyword: "Wet", self: false }, per: 2 } },
    "Heal N HP. N is [the number of] cards with [Wet] [other than this card] in hand divided by [2]",
  ],
])("the form of %j reads as English", (effect, words) => {
  expect(formAsRead(withField(SMALL, CARDS, HOOK, effect), HOOK)).toBe(words);
});

test("effects are found by plain words and by the author's own names, and are explained without code", () => {
  let written = null;
  const shape = shapeAt(shapeOf(schemaOf(CARDS)), dataOf(SMALL, CARDS), HOOK);
  const choices = effectChoices(scopeAt(SMALL, CARDS, HOOK), shape, undefined, (effect) => (written = effect));
  const found = (search) => matching(choices, search).map(({ words, label }) => (words ? formatLine(words) : label));
  for (const search of ["reward", "gives", "GainCard"]) expect(found(search)).toContain("Gain [card].");
  expect(found("").join()).not.toMatch(/Crowbar|Bucket|Puddle/);
  matching(choices, "give dry socks")[0].take();
  expect(written).toEqual({ kind: "GainCard", template: "Dry Socks" });
  expect(choices.map(({ note, why }) => why ?? note).filter((text) => CODE.test(text))).toEqual([]);
});

test("the blank in an effect on offer stands for its card, and for no word that holds that name", () => {
  const { cardTemplates } = dataOf(SMALL, CARDS);
  const files = withField(SMALL, CARDS, ["cardTemplates"], { in: cardTemplates.Bucket, ...cardTemplates });
  const shape = shapeAt(shapeOf(schemaOf(CARDS)), dataOf(files, CARDS), HOOK);
  const choices = effectChoices(scopeAt(files, CARDS, HOOK), shape, undefined, () => {});
  expect(formatLine(choices.find(({ label }) => label === "GainCard").words)).toBe("Gain [card].");
});

test("problems are in the page's words", async () => {
  const files = [
    [["counters"], { Counter: { help: "Air" } }],
    [["marks"], { Rust: { help: "Rust" } }],
    [["boonPools", "spare"], ["Bucket"]],
    [["cardTemplates", "Coin"], { kind: "keepsake" }],
  ].reduce((sofar, [path, value]) => withField(sofar, CARDS, path, value), SMALL);
  const messages = check(files).problems.map(inForms);
  const { problems } = await importFiles([new File(["\x89PNG"], "a.png")]);
  expect(messages.join()).toContain(
    "Nothing reads “Counter”, so it does nothing. Count it with “The value of a counter”",
  );
  expect(messages.join()).toContain("Name it in “Offer a choice of cards” or “Make new cards”");
  const others = [...messages, inPage(problems[0])];
  expect(others.filter((text) => CODE.test(text))).toEqual([]);
});

test("a new counter's help is not its label, and a new feat has no reward to warn of", () => {
  const { world } = check(SMALL).value.entry;
  expect(firstSeed(shapeOf(schemaOf(CARDS)).fields.get("counters").shape.item, world).help).toMatch(/ .*\.$/);
  expect(firstSeed(shapeOf(schemaOf(FEATS)).item, world).reward).toEqual({ items: [] });
});
