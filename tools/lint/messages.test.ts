import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";

const ROOT = join(import.meta.dir, "../..");
const CHECKS = [
  "packages/engine/src/{check/*,language/*,effects/{range,shift},model/fields,replay/replay}.ts",
  "packages/journey/src/{atlas/{book,check},model/steps,replay}.ts",
  "packages/workshop/src/{draft/check,schema/scope}.ts",
  "packages/worlds/src/{json,package,packs,scenario,schema,validate}/*.ts",
  "packages/worlds/{src/admission,disk/folder}.ts",
];
/** The engine's table itself, and files that hold content or print a world's cards. */
const OTHERS = /\.(test|slow)\.ts$|\/(check\/(messages|blessings-1)|packs\/(starter|format))\.ts$/;
/** The Workshop's map and a world's credits show these. They are no problems. */
const LABELS = ["The way out", "Based on 0"];
const PROSE = /[A-Za-z]+,? (0 )?[a-z]+,? [a-z\d]/;

function proseIn(source) {
  const script = new Bun.Transpiler({ loader: "ts" }).transformSync(source);
  const texts = [];
  full(parse(script, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
    if (node.type === "Literal" && typeof node.value === "string") texts.push(node.value);
    if (node.type === "TemplateLiteral") texts.push(node.quasis.map(({ value }) => value.cooked).join("0"));
  });
  return texts.filter((text) => PROSE.test(text) && !LABELS.includes(text));
}

test("a sentence is told from a name or a path", () => {
  expect(proseIn('export const said = ["no discard", "cards.json", "It is missing"];')).toEqual(["It is missing"]);
});

test.each(CHECKS)("no check in %s words a message of its own", (pattern) => {
  const files = [...new Bun.Glob("packages/{engine,journey,worlds,workshop}/{src,disk}/**/*.ts").scanSync(ROOT)].filter(
    (path) => new Bun.Glob(pattern).match(path) && !OTHERS.test(path),
  );
  expect(files).not.toBeEmpty();
  expect(files.flatMap((path) => proseIn(readFileSync(join(ROOT, path), "utf8")))).toEqual([]);
});
