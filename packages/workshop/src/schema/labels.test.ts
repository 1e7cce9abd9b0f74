import { expect, test } from "bun:test";
import { CARDS, FEATS, JOURNEY, MANIFEST, META, PACK, schemaOf, THEME } from "../draft/files.ts";
import { LABELS, NEW_NAMES, NOUNS } from "./labels.ts";
import { SENTENCES } from "./plain.ts";
import { shapeOf } from "./shape.ts";
import { lookUp, WORDS } from "./words.ts";

/** Every shape that a form can show, with the field that holds it. A file stands for the field of its whole. */
function* shapesIn(shape, key, part, seen) {
  yield { shape, key, part };
  if (shape.item) yield* shapesIn(shape.item, key, part, seen);
  for (const option of shape.options ?? []) yield* shapesIn(option, key, part, seen);
  if (seen.has(shape)) return;
  seen.add(shape);
  for (const kind of shape.kinds?.values() ?? []) yield* shapesIn(kind, key, part, seen);
  for (const [field, slot] of shape.fields ?? []) yield* shapesIn(slot.shape, field, shape.part, seen);
}

const [FILES, SCENARIO] = [[CARDS, META, THEME, FEATS, JOURNEY, MANIFEST, PACK], "scenarios/any.json"];
const all = [...FILES, SCENARIO].flatMap((file) => [...shapesIn(shapeOf(schemaOf(file)), file, undefined, new Set())]);

function missing(table, wanted) {
  expect(wanted).not.toBeEmpty();
  return [...new Set(wanted.flatMap(([owner, key]) => (lookUp(table, owner, key) ? [] : key)))];
}

test("every field that a form can show has a label", () => {
  const fields = all.flatMap(({ shape }) => [...(shape.fields?.keys() ?? [])].map((key) => [shape.part, key]));
  expect(missing(LABELS, fields)).toEqual([]);
});

test("every fixed word, and every kind but an effect's, has its words", () => {
  // A depth's words are the names of Omens.
  const words = all.flatMap(({ shape, key }) => {
    if (shape.type === "kinds" && shape.part !== "effect") return [...shape.kinds.keys()].map((kind) => ["kind", kind]);
    const isWorded = shape.type === "word" && key !== "kind" && key !== "depths";
    return isWorded ? shape.words.flatMap((word) => (typeof word === "number" ? [] : [[key, String(word)]])) : [];
  });
  expect(missing(WORDS, words)).toEqual([]);
});

test("every list and table has a noun for one entry, and every table of declarations a name for a new one", () => {
  // A file's list of scenarios is the panel's, and no form's.
  const holders = all.filter(({ shape, key }) => shape.item && key !== SCENARIO);
  const nouns = holders.map(({ shape, key }) => [undefined, (shape.key ?? shape.item).names ?? key]);
  const tables = holders.flatMap(({ shape, key }) => (shape.key && !shape.key.names ? [[undefined, key]] : []));
  expect([...missing(NOUNS, nouns), ...missing(NEW_NAMES, tables)]).toEqual([]);
});

test("no sentence for a finding shows a field or an effect by its name in JSON", () => {
  const sentences = Object.values(SENTENCES).map((say) => say("turn", "2"));
  expect(sentences.filter((text) => /[a-z][A-Z]|“[a-z]+”(?<!“(turn|it)”)|[`"]|undefined/.test(text))).toEqual([]);
});
