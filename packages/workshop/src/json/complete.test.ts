import { expect, test } from "bun:test";
import { SMALL } from "../../test/drafts.ts";
import { Draft } from "../draft/draft.ts";
import { CARDS } from "../draft/files.ts";
import { completionsAt, insertionOf } from "./complete.ts";

const draft = new Draft(SMALL);

/** `|` is the cursor, and the result has what is selected in «». */
function completed(fields, label) {
  const [before, after] = `{"cardTemplates": {"A": {"kind": "player", ${fields}}}}`.split("|");
  const [text, start] = [before + after, before.search(/\w*$/)];
  const completion = completionsAt(draft, CARDS, text, before.length).find((each) => each.label === label);
  const { from, to, insert, anchor, head } = insertionOf(text, start, before.length, completion);
  const whole = text.slice(0, from) + insert + text.slice(to);
  expect(() => JSON.parse(whole)).not.toThrow();
  return `${whole.slice(0, anchor)}«${whole.slice(anchor, head)}»${whole.slice(head)}`.slice(43, -3);
}

test.each([
  ['"ret|"', "retain", '"retain": «true»'],
  ['"ret|"\n"exhaust": true', "retain", '"retain": «true»,\n"exhaust": true'],
  ['"ret|"  : false', "retain", '"retain"«»  : false'],
  ["|", "energyCost", '"energyCost": «1»'],
  ['"|"', "effect", '"effect": { "kind": "«»" }'],
  ['"effect": {"kind": "He|"}', "Heal", '"effect": {"kind": "Heal"«»}'],
])("%j is completed with %s to valid JSON", (fields, label, expected) => {
  expect(completed(fields, label)).toBe(expected);
});
