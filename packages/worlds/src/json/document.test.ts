import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { JSON_LIMITS, parseJson } from "../index.ts";

const read = (text) => parseJson(new TextEncoder().encode(text));

test("any JSON reads as it does to JSON.parse, with a byte-order mark and CRLF too", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const text = JSON.stringify(value, null, 2);
      expect(read(`\uFEFF${text.replaceAll("\n", "\r\n")} \r\n`).value.data).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

test("comments, trailing commas, accents and emoji are read", () => {
  expect(read('// note\n{"café": ["🧊", /* x */ 2,],}').value.data).toEqual({ café: ["🧊", 2] });
});

test("a key named __proto__ is only a key", () => {
  expect(Object.keys(read('{"__proto__": {"hp": 1}}').value.data)).toEqual(["__proto__"]);
});

test.each([
  ['{\r\n  "a": 1\r\n  "b": 2}', "comma expected", 3, 3],
  ['{"a": 1,\n "a": 2}', '"a" appears twice', 2, 2],
  ["", "the file is empty", 1, 1],
  ["```json\n{}\n```", "backticks", 1, 1],
  ["[NaN]", "Write a number", 1, 2],
  ["[".repeat(100_000), "Nested more than 64 levels deep", 1, 65],
  [" ".repeat(JSON_LIMITS.bytes + 1), "larger than 8 MiB", 1, 1],
])("bad text %#: the cause and the place are named", (text, message, line, column) => {
  expect(read(text)).toMatchObject({
    value: null,
    problems: [{ message: expect.stringContaining(message), line, column }],
  });
});

test("text in another encoding is refused, not misread", () => {
  expect(parseJson(Buffer.from('"café"', "latin1")).problems[0].message).toContain("Save the file as UTF-8");
  expect(parseJson(Buffer.from('\uFEFF"a"', "utf16le")).problems[0].message).toContain("Save the file as UTF-8");
});

test("a problem is placed at its value, or at the nearest that exists", () => {
  const placed = read('{\n  "Hand": [1,\n    {"a": 2}]\n}').value.place([
    { path: ["hand", 1, "a"] },
    { path: ["hand", 1, "b"] },
  ]);
  expect(placed.map(({ line, column }) => [line, column])).toEqual([
    [3, 11],
    [3, 5],
  ]);
});
