import { expect, setDefaultTimeout, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkAtlas } from "@walkers-wake/journey";
import * as fc from "fast-check";
import { encode, linesOf, picture, TEMPLATE, templateFiles } from "../../test/packages.ts";
import { atlasFor } from "../atlas.ts";
import { formatPassage, worldDataRegistry } from "../index.ts";
import { readPackage } from "../package/index.ts";

setDefaultTimeout(60_000);

const TEXT = readFileSync(join(TEMPLATE, "journey.json"), "utf8");

function readWith(change = () => {}, more = {}) {
  const journey = JSON.parse(TEXT);
  const declare = ({ cards }) => Object.assign(cards, { counters: { Air: HELP }, marks: { Rust: HELP } });
  return readPackage(
    templateFiles((data) => {
      declare(data);
      change(journey);
      data.journey = journey;
    }, more),
  );
}

const HELP = { help: "Help." };
const HEAL = { kind: "Heal", amount: 1 };
const DRIP = 'memories["Steady Drip"]';
const ownLines = (read) => linesOf(read).filter((line) => line.startsWith("journey.json"));
const top = (fields) => (journey) => Object.assign(journey, fields);
const mask = (fields) => (journey) => Object.assign(journey.mask, fields);
const memory = (name, fields) => (journey) => {
  journey.memories[name] = { kind: "keepsake", insetKey: "puddle", ...fields };
};
const drip = (effect, more) => memory("Steady Drip", { triggers: [{ on: "clear", effect, ...more }] });
const atlasWith = (entry) => atlasFor([...[...worldDataRegistry.values()].slice(0, 2), entry]);

test("the starting world's Memories and Mask join a Journey", () => {
  const read = readWith();
  const atlas = atlasWith(read.value.entry);
  expect([ownLines(read), checkAtlas(atlas)]).toEqual([[], []]);
  expect(atlas.guests[2]).toMatchObject({ memories: ["Spare Pair", "Steady Drip", "Leverage"], mask: "Mask Of Rain" });
});

test("what it leaves out is filled from the common ones", () => {
  const { value } = readPackage(templateFiles(undefined, { "journey.json": encode("{}") }));
  const without = readPackage(templateFiles()).value;
  const [some, none] = [value, without].map(({ entry }) => atlasWith(entry).guests[2]);
  expect([some, some.memories.length]).toEqual([none, 3]);
});

test.each([
  ['Unknown field "memorys". Did you mean "memories"?', "memorys", top({ memorys: {}, memories: undefined })],
  ["at least 3 Memories", "memories", ({ memories }) => delete memories.Leverage],
  ["at most 12 Memories", "memories", (journey) => [..."abcdefghij"].map((name) => memory(name)(journey))],
  ["differ only in letter case", "memories.leverage", memory("leverage")],
  ['Unknown field "upgrade"', "memories.Leverage.upgrade", memory("Leverage", { upgrade: {} })],
  ['Unknown field "cost"', "mask.cost", mask({ cost: 3 })],
  ['Missing field "name"', "mask.name", mask({ name: undefined })],
  ["A Memory has this name", "mask.name", mask({ name: "leverage" })],
  ['There is no "it" here', "mask.onCleared", mask({ onCleared: { kind: "Hit", amount: 1 } })],
  ["at most 100 effects", "mask", mask({ onCleared: { kind: "Sequence", steps: Array(100).fill(HEAL) } })],
  ['Did you mean "Scrap"?', `${DRIP}.triggers[0].effect.template`, drip({ kind: "Create", template: "Scarp" })],
  ["Name a shared card", `${DRIP}.triggers[0].effect.template`, drip({ kind: "Create", template: "Xylophone" })],
  ['"Bucket" stays behind', `${DRIP}.triggers[0].effect.template`, drip({ kind: "Create", template: "bucket" })],
  ['"tools" stays behind', `${DRIP}.triggers[0].effect.pool`, drip({ kind: "Create", pool: "tools" })],
  ['"Air" stays behind', `${DRIP}.triggers[0].effect.counter`, drip({ kind: "Change", counter: "Air", by: 1 })],
  ['"Wet" stays behind', `${DRIP}.triggers[0].where.keyword`, drip(HEAL, { where: { keyword: "Wet" } })],
  [`this file's "marks" too`, `${DRIP}.triggers[0].where.mark`, drip(HEAL, { where: { mark: "Rust" } })],
  ["This uses freeze", `${DRIP}.triggers[0].effect.kind`, drip({ kind: "GainHeat", amount: 1 })],
  ["a counter of the game's own", "marks.Energy", top({ marks: { Energy: HELP } })],
  ["one entry for each of the 3 acts", "always", top({ always: [[]] })],
  ['Did you mean "Puddle"?', "always[1][0]", top({ always: [[], ["Pudle"], []] })],
  ["a hazard is needed here", "always[0][0]", top({ always: [["Bucket"], [], []] })],
])("one mistake is one error: %s", (message, path, change) => {
  const read = readWith(change);
  const [line, ...others] = ownLines(read);
  expect([line, others, read.value]).toEqual([expect.stringMatching(/^journey\.json:\d+:\d+: error: /), [], null]);
  expect(line).toContain(message);
  expect(line).toEndWith(`(at ${path})`);
});

test("it reads the same however it was saved and typed", () => {
  const change = (journey) => {
    drip({ kind: "Change", counter: "energy", by: 1 }, { where: { keyword: "Slow", mark: "Damp" } })(journey);
    journey.marks = { Damp: HELP };
  };
  const clean = readWith(change).value;
  const text = new TextDecoder().decode(clean.files.get("journey.json"));
  const typed = text
    .replace(/"(memories|marks|triggers|energy|Slow|Footprint|Tool Shed)"|"Damp"(?!:)/g, (word) =>
      word.toUpperCase().replace('"', '" '),
    )
    .replaceAll("\n", "\r\n");
  const files = new Map(clean.files).set("Journey.JSON", encode(`\uFEFF// A note.\r\n${typed}`));
  files.delete("journey.json");
  expect(readPackage(files).value.entry.passage).toEqual(clean.entry.passage);
});

test("a Memory's or a Mask's own picture is asked for, and is kept once it is there", async () => {
  const change = (journey) => {
    memory("Leverage", { insetKey: "lever" })(journey);
    mask({ insetKey: undefined })(journey);
  };
  const warnings = ({ problems }) => problems.flatMap(({ file, message }) => (file === "journey.json" ? message : []));
  expect(warnings(readWith(change))).toEqual([
    expect.stringContaining('The picture "lever" is missing'),
    expect.stringContaining("There is no insetKey"),
  ]);
  const read = readWith(change, { "assets/lever.png": await picture("png") });
  expect([warnings(read).length, read.value.entry.assets]).toEqual([1, { lever: "assets/lever.png" }]);
});

test("its text is printed, with its own marks", () => {
  const { world, passage } = readWith(top({ marks: { Damp: HELP }, memories: undefined })).value.entry;
  expect(formatPassage(world, passage)).toEqual([
    "Damp: Help.",
    "Mask Of Rain, Mask. At the end of every second turn, put Footprint in hand.",
  ]);
});

test("any values in any places give errors, or a world that a Journey can cross", () => {
  const places = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("Door", "The Walker", "Scrap", "Puddle", "hit", 2),
  );
  fc.assert(
    fc.property(fc.nat(), junk, (index, part) => {
      const { value, problems } = readWith((journey) => {
        const found = places(journey);
        Reflect.set(...found[index % found.length], part);
      });
      if (value) expect(checkAtlas(atlasWith(value.entry))).toEqual([]);
      else expect(problems.some(({ file, severity }) => file === "journey.json" && severity === "error")).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
