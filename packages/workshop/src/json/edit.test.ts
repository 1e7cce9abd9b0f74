import { expect, setDefaultTimeout, test } from "bun:test";
import { parseJson } from "@walkers-wake/worlds";
import * as fc from "fast-check";
import { setIn, swapIn } from "./edit.ts";
import { withValue } from "./paths.ts";
import { encode, print } from "./text.ts";

setDefaultTimeout(60_000);

const TEXT = `// top
{
  "a": 1, // about a
  // about b
  "B": { "kind": "X", /* inner */ "n": 2 },
  "c": [1, 2] // about c
}
`;

test.each([
  ["a number, under a key in another case", ["b", "n"], 5, TEXT.replace('"n": 2', '"n": 5')],
  ["a new field", ["d"], true, TEXT.replace("] // about c", '], // about c\n  "d": true')],
  ["a new item", ["c", 2], 3, TEXT.replace("[1, 2]", "[1, 2, 3]")],
  ["a first item's removal", ["c", 0], undefined, TEXT.replace("[1, 2]", "[2]")],
  ["a last item's removal", ["c", 1], undefined, TEXT.replace("[1, 2]", "[1]")],
  ["a field's removal", ["B"], undefined, TEXT.replace(/ {2}"B".*\n/, "")],
  [
    "a wrapping",
    ["B"],
    { kind: "Y", of: [{ kind: "X", n: 2 }] },
    TEXT.replace(/\{ "kind".*\}/, '{ "kind": "Y", "of": [$&] }'),
  ],
])("%s changes nothing else, in LF and in CRLF with a byte-order mark", (_, path, value, expected) => {
  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  expect(setIn(TEXT, path, value)).toBe(expected);
  expect(setIn(windows(TEXT), path, value)).toBe(windows(expected));
});

test("two items change places with their comments", () => {
  expect(swapIn("[[1 /* one */], 2]", [0], [1])).toBe("[2, [1 /* one */]]");
});

test("any series of edits, to text in any layout, reads as the same edits to the data, and keeps the comments around it", () => {
  const key = fc.constantFrom("a", "b", "kind", "a long key that soon fills a line of the file");
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.nat(),
      fc.array(tie("json"), { maxLength: 3 }),
      fc.dictionary(key, tie("json"), { noNullPrototype: true }),
    ),
  }));
  const pathsIn = (data, path) =>
    typeof data !== "object"
      ? []
      : (Array.isArray(data) ? [...data.keys(), data.length] : [...Object.keys(data), "new"]).flatMap((step) => [
          [...path, step],
          ...pathsIn(data[step], [...path, step]),
        ]);
  const layouts = [
    JSON.stringify,
    print,
    (data) => JSON.stringify(data, null, "\t").replace(/([\d\]}])\n/g, "$1, // note\n"),
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.option(json, { nil: undefined })), { maxLength: 6 });
  fc.assert(
    fc.property(fc.dictionary(key, json), fc.constantFrom(...layouts), edits, (start, layout, steps) => {
      let [data, text] = [structuredClone(start), `/* before */ ${layout(start)} // after`];
      for (const [pick, value] of steps) {
        const paths = pathsIn(data, []);
        const path = paths[pick % paths.length];
        [data, text] = [withValue(data, path, value), setIn(text, path, value)];
        expect(parseJson(encode(text)).value?.data, text).toEqual(data);
      }
      expect(text).toMatch(/^\/\* before \*\/.* \/\/ after$/s);
    }),
    { seed: 1, numRuns: 300 },
  );
});
