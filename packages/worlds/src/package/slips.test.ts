import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { encode, linesFor, linesOf, templateFiles } from "../../test/packages.ts";
import { findUnearnable } from "../validate/earnable.ts";
import { digest, readPackage } from "./index.ts";

const card = (id, fields) => (data) => Object.assign(data.cards.cardTemplates[id], fields);
const feat =
  (...conditions) =>
  (data) => {
    data.feats[0].conditions = conditions.map(([statId, operator, value]) => ({ statId, operator, value }));
  };
const says = (...parts) => parts.map((part) => expect.stringContaining(part));

function retyped(from, to, file = "cards.json") {
  const files = templateFiles();
  const text = new TextDecoder().decode(files.get(file));
  expect(text).toContain(from);
  return linesOf(readPackage(files.set(file, encode(text.replace(from, to)))));
}

test.each([
  ["Remove the quotes", ["hp", "gte", "5"]],
  ["Write a number", ["witness.Puddle.seenCount", "is", "many"]],
  ['Write "won"', ["outcome", "is", "win"]],
  ['Write "won"', ["outcome", "is", "Victory"]],
  ['Write "lost"', ["outcome", "is", "loose"]],
  ["Use one of: won, lost", ["outcome", "is", 1]],
  ['Write "is"', ["outcome", "gte", "won"]],
  ["from 1 to 3", ["act", "gte", 4]],
  ["whole number", ["hp", "is", 2.5]],
  ["earlier condition", ["hp", "gte", 5], ["hp", "lte", 4]],
  ["earlier condition", ["outcome", "is", "won"], ["outcome", "is", "lost"]],
])("a feat that can never be earned is an error for its author, and still installs: %s", (fix, ...conditions) => {
  const files = templateFiles(feat(...conditions));
  expect(linesOf(readPackage(files))).toEqual([expect.stringMatching(new RegExp(`^feats.json:.*error: .*${fix}`))]);
  expect(readPackage(files, { isInstalling: true }).value.entry.feats).toHaveLength(1);
});

test("thresholds are refused exactly when no count meets them all", () => {
  const condition = fc.record({
    statId: fc.constant("turns"),
    operator: fc.constantFrom("is", "gte", "lte"),
    value: fc.integer({ min: -1, max: 4 }),
  });
  const meets = (count, { operator, value }) =>
    ({ is: count === value, gte: count >= value, lte: count <= value })[operator];
  fc.assert(
    fc.property(fc.array(condition, { minLength: 1, maxLength: 3 }), (conditions) => {
      const isPossible = [0, 1, 2, 3, 4].some((count) => conditions.every((each) => meets(count, each)));
      expect(findUnearnable([{ conditions }])).toHaveLength(isPossible ? 0 : 1);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Make "night" dark', ({ theme }) => Object.assign(theme.colors, { night: "#ffffff" })],
  ['Make "danger" lighter', ({ theme }) => Object.assign(theme.colors, { danger: "#101010" })],
  ["pay no fragments", ({ feats }) => feats[0].reward.items.push({ type: "memoryFragments", amount: 5 })],
  ['does nothing. For the rule of that name, write "retain": true', ({ cards }) => cards.keywords.push("Retain")],
  ['Nothing reads "Damp", so it does nothing. Name it', ({ cards }) => cards.keywords.push("Damp")],
])("what loads and does nothing useful is a warning: %s", (message, change) => {
  expect(linesFor(change)).toEqual([expect.stringMatching(new RegExp(`warning: .*${message}`))]);
});

test.each([
  ['{"version": 1.1}', "1.1", ["Put it in quotes"]],
  ['{"Version": " 2.0.0 "}', "2.0.0", []],
  ['{"version": [1, 1]}', undefined, ["This is not read"]],
  ["{}", undefined, []],
])("the version of %s", (text, version, warnings) => {
  const read = readPackage(templateFiles(undefined, { "package.json": encode(text) }));
  expect([read.value.version, linesOf(read)]).toEqual([version, says(...warnings)]);
});

test.each([
  ["DealDamage", "DealProgress"],
  ["deal_damge", "DealProgress"],
  ["Attack", "DealProgress"],
  ["DamageEnemy", "DealProgress"],
  ["DealDamageToAll", "DealProgressAll"],
  ["LoseHp", "Damage"],
  ["Damge", "Damage"],
  ["GainHealth", "Heal"],
])("the kind %s is taken for %s", (kind, meant) => {
  expect(linesFor(card("Crowbar", { effect: { kind, amount: 2 } }))).toEqual(says(`Did you mean "${meant}"?`));
});

test("a keyword that is a field here names the field, declared or not", () => {
  expect(linesFor(card("Bucket", { keywords: ["Retain"] }))).toEqual(says('write "retain": true'));
  expect(linesFor(({ cards }) => cards.keywords.push("Exhaust"))).toEqual(says('write "exhaust": true'));
});

test.each([
  ['"threat"', "“threat”", "4:3: error: This is not valid JSON: it has a curly quote (U+201C)"],
  ['"The Flood"', '"The Flood”', "4:23: error: This is not valid JSON: it has a curly quote (U+201D)"],
  ['"threat"', '"threat”', "a curly quote (U+201D)"],
  ['"threat": ', '"threat":\u00A0', "a no-break space (U+00A0)"],
  ['"threat":', '"threat"：', "a full-width character (U+FF1A)"],
  ['"cost": 3', '"cost": −3', "a typographic dash (U+2212)"],
  ['"cost": 3', '"cost": 3\u200B', "a zero-width space (U+200B)"],
  ['"The Flood"', '"The\tFlood"', "a tab"],
  ['"The Flood"', "'The Flood'", "straight double quotes"],
  ['"threat"', "threat", "in double quotes"],
  ["true", "True", "lower case"],
  ['"The Flood"', '"The Flood\u200B"', "What is written here has a zero-width space (U+200B)"],
  ['"Crowbar"', '"Crow\u00ADbar"', "That name has a soft hyphen (U+00AD)"],
  ['"The Flood"', '"The Flоod"', '"о" of another alphabet (U+043E)'],
  ['"cost"', '"cost\u200E"', "an invisible character (U+200E)"],
  ['"my-world"', '"my–world"', "a typographic dash (U+2013)"],
  ['"crowbar"', '"crowbar.png"', "without its folder or extension"],
])("%s typed as %s names the cause", (from, to, message) => {
  const lines = retyped(from, to).filter((line) => line.includes("error"));
  expect(lines).toEqual(says(message));
});

test("a curly quote inside text is only text, and is not blamed for another fault", () => {
  expect(retyped("The water is rising.", "It’s “rising”\u00A0now.", "meta.json")).toEqual([]);
  expect(retyped('"The water is rising.",', '"It’s “rising”" "x",', "meta.json")).toEqual(says("comma expected"));
});

test("a cards.json that cannot be read is not blamed on the files that name its cards", () => {
  const files = templateFiles(undefined, {
    "cards.json": encode(""),
    "journey.json": encode('{"always": [["Puddle"], [], []]}'),
  });
  expect(linesOf(readPackage(files))).toEqual(says("the file is empty"));
});

test("a format in quotes is told to lose them", () => {
  expect(retyped('"formatVersion": 1', '"formatVersion": "1"', "meta.json")).toEqual(
    says("Write 1 here, with no quotes"),
  );
});

test("a newer format says only that the game needs updating", () => {
  expect(linesFor(({ meta }) => Object.assign(meta, { formatVersion: 99, soundtrack: "a" }))).toEqual(
    says("Update the game"),
  );
});

test("any one misspelt field is one error, whatever depends on it", () => {
  const text = new TextDecoder().decode(templateFiles().get("cards.json"));
  const values = ["Crowbar", "Bucket", "Puddle", "tools", "kind", "on"];
  const fields = [...new Set(text.match(/(?<=")\w+(?=":)/g))].filter((field) => !values.includes(field));
  expect(fields).toContain("cardTemplates");
  for (const field of fields)
    expect(retyped(`"${field}":`, `"${field.slice(0, -1)}":`)).toEqual(says(`Unknown field "${field.slice(0, -1)}"`));
  expect(retyped('"cardTemplates"', '"cards"')).toEqual(says('Did you mean "cardTemplates"?'));
  expect(retyped('"cardTemplates"', '"things"')).toEqual(
    says('Missing field "cardTemplates"', 'Unknown field "things"'),
  );
});

test("in a terminal, the pictures yet to be drawn are one warning, and errors come last", () => {
  const { problems } = readPackage(templateFiles(card("Crowbar", { energyCost: -1 })));
  expect(digest(problems)).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/^10 pictures are missing.*crowbar.*cardfront/) },
    { severity: "error" },
  ]);
});
