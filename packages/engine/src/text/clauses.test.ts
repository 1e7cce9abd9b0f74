import { expect, test } from "bun:test";
import { ALL_WORLDS, seq, whiteout } from "../../test/worlds.ts";
import { effectText, formatLine, isEcho, joinLines, previewPhrases, templateSchema, templateText } from "../index.ts";
import { templateClauses } from "./card-text.ts";

test("no clause has a full stop of its own, so each can be a part of another", () => {
  const clauses = ALL_WORLDS.flatMap((world) =>
    Object.values(world.templates).flatMap((template) => templateClauses(world, template)),
  ).flatMap((section) => section.clauses.map(formatLine));
  expect(clauses.length).toBeGreaterThan(500);
  expect(clauses.filter((clause) => clause.endsWith("."))).toEqual([]);
});

test("a tag keeps its capital where its sentence becomes a part of another", () => {
  const keepsake = templateSchema.parse({
    kind: "keepsake",
    changes: [{ of: "cost", where: { keyword: "Slow" }, by: -1 }],
    triggers: [{ on: "turnEnd", effect: { kind: "DestroySelf" } }],
  });
  const [{ sentences }] = templateText(whiteout, keepsake);
  expect(sentences.map(formatLine)).toEqual(["This turn, Slow hazards cost 1 less."]);
});

const HURT = { kind: "Damage", amount: 2 };
const hp = (min, max = min) => ({ kind: "counter", detail: "hp", min, max });

test.each([
  ["the same loss", HURT, hp(-2), true],
  ["one step of several", seq({ kind: "Heal", amount: 1 }, HURT), hp(-2), true],
  ["the same card", { kind: "GainCard", template: "Dash" }, { kind: "gained", detail: "Dash", min: 1, max: 1 }, true],
  ["another amount", HURT, hp(-3), false],
  ["a gain", HURT, hp(2), false],
  ["another counter", HURT, { ...hp(-2), detail: "heat" }, false],
  ["a range", HURT, hp(-2, 0), false],
  // biome-ignore lint/suspicious/noThenProperty: the card language names it so.
  ["a loss with a condition", { kind: "If", when: { amount: 1, atLeast: 1 }, then: HURT }, hp(-2), false],
])("a preview echoes the rules, or does not, for %s", (_, effect, outlook, isSame) => {
  const [phrase] = previewPhrases({ outlooks: [outlook] });
  expect(isEcho(joinLines(effectText(whiteout, effect), " "), phrase)).toBe(isSame);
});
