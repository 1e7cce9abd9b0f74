import { expect, setDefaultTimeout, test } from "bun:test";
import { createWorld, hasKeyword } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { encode, linesFor, linesOf, picture, templateFiles } from "../../test/packages.ts";
import { PACKAGE_LIMITS, readPackage } from "./index.ts";

setDefaultTimeout(60_000);

const card =
  (id, fields) =>
  ({ cards }) =>
    Object.assign(cards.cardTemplates[id], fields);
const top =
  (fields) =>
  ({ cards }) =>
    Object.assign(cards, fields);
const all =
  (...changes) =>
  (data) =>
    changes.map((change) => change(data));
const clean = readPackage(templateFiles());
const textOf = (files, file) => new TextDecoder().decode(files.get(file));
const retyped = (file, change) => templateFiles().set(file, encode(change(textOf(templateFiles(), file))));

test("the starting world is valid, and only lacks its pictures", () => {
  expect([clean.value.entry.id, linesOf(clean), clean.problems.length]).toEqual(["my-world", [], 10]);
});

const MISTAKES = [
  [
    card("Puddle", { onCleared: { kind: "GainEnrgy", amount: 1 } }),
    'Unknown kind "GainEnrgy". Did you mean "GainEnergy"?',
  ],
  [card("Puddle", { onDiscarded: { kind: "Damage", ammount: 1 } }), 'Unknown field "ammount". Did you mean "amount"?'],
  [card("Puddle", { onEndOfTurn: { kind: "Damage" } }), 'Missing field "amount"'],
  [card("Puddle", { keywords: ["Wett"] }), 'Unknown keyword "Wett". Did you mean "Wet"?'],
  [card("Puddle", { cost: -2 }), "-2 is too small: use at least 1"],
  [card("Puddle", { onPartialClear: { kind: "GainCard", template: "Crowbr" } }), 'Did you mean "Crowbar"?'],
  [card("Burst Pipe", { cost: 1e30 }), "1e+30 is too large: use at most 99"],
  [card("Burst Pipe", { onCleared: { kind: "Hit", amount: 1 } }), 'There is no "it" here'],
  [card("Burst Pipe", { onDiscarded: { kind: "GainCard", template: "Puddle" } }), "a player card is needed"],
  [card("Burst Pipe", { onEndOfTurn: { kind: "Change", counter: "Heet", by: 1 } }), 'Did you mean "heat"?'],
  [card("The Flood", { cost: 2.5 }), "2.5 is not a whole number"],
  [card("The Flood", { discardable: "yes" }), '"yes" is not true or false'],
  [
    card("The Flood", { onCleared: { kind: "OfferBoon", setId: "tool", offeredCount: 1, chooseCount: 1 } }),
    'Did you mean "tools"?',
  ],
  [card("Tool Shed", { kind: "hazard" }), 'A hazard has the kind "world"'],
  [card("Crowbar", { insetKey: "../../secret" }), "Use letters, digits"],
  [card("Bucket", { effect: { kind: "DestroyCardInHand", min: 2, max: 1 } }), "min must not be greater"],
  [top({ owns: ["spor"] }), 'Did you mean "spore"?'],
  [
    top({
      starterDeck: [
        { templateId: "Dash", count: 3 },
        { templateId: "Puddle", count: 2 },
      ],
    }),
    "(at starterDeck[1].templateId)",
  ],
  [({ cards }) => cards.deckComposition.acts[2].cards.pop(), "The Walker must come exactly once"],
  [({ theme }) => Object.assign(theme, { worldId: "my-wrld" }), 'but here it is "my-wrld"'],
  [({ theme }) => Object.assign(theme, { backdropKey: "https://example.invalid/a.png" }), "Use letters, digits"],
  [({ theme }) => Object.assign(theme.colors, { night: "blue" }), "A colour is written like"],
  [({ meta }) => Object.assign(meta, { story: "x".repeat(999) }), "999 characters: use at most 260"],
  [({ feats }) => Object.assign(feats[0].conditions[0], { statId: "outcom" }), 'Did you mean "outcome"?'],
];

test.each(MISTAKES.map(([change, message]) => [message, change]))("one mistake is one error: %s", (message, change) => {
  expect(linesFor(change).filter((line) => !line.includes(": warning:"))).toEqual([expect.stringContaining(message)]);
});

test("all those mistakes together are reported together, each at a line and column", () => {
  const lines = linesFor(all(...MISTAKES.map(([change]) => change)));
  const unreported = MISTAKES.filter(([, message]) => !lines.some((line) => line.includes(message)));
  expect(unreported.map(([, message]) => message)).toEqual([]);
  expect(lines.filter((line) => !/^\w+\.json:\d+:\d+: /.test(line))).toEqual([]);
});

test("the place is that of the wrong value", () => {
  const files = retyped("cards.json", (text) => text.replace('"threat": "The Flood"', '"threat":\r\n   "The Flod"'));
  expect(linesOf(readPackage(files))).toEqual([
    'cards.json:5:4: error: Unknown card "The Flod". Did you mean "The Flood"? (at threat)',
  ]);
});

test("a duplicate key, a broken file and a missing one do not hide the other problems", () => {
  const files = retyped("cards.json", (text) => text.replace('"cost": 3,', '"cost": 3, "cost": 0,')).set(
    "meta.json",
    encode("{"),
  );
  files.delete("theme.json");
  expect(linesOf(readPackage(files))).toEqual(
    [
      '"cost" appears twice',
      "0 is too small",
      "meta.json:1:2: error: This is not valid JSON",
      "theme.json: error: This file is missing",
    ].map((part) => expect.stringContaining(part)),
  );
});

test.each([
  ["exactly 3 acts", ({ cards }) => cards.deckComposition.acts.shift()],
  ["is a keyword already", top({ keywords: ["Wet", "slow"] })],
  ["the game's own", top({ keywords: ["Wet", "Concealed 2"] })],
  [
    "at most 200 cardTemplates",
    ({ cards }) => Array.from({ length: 200 }, (_, n) => Object.assign(cards.cardTemplates, { [n]: 0 })),
  ],
  ["at most 1000 cards", top({ starterDeck: Array(11).fill({ templateId: "Dash", count: 99 }) })],
  ["at most 100 effects", card("Bucket", { effect: { kind: "Sequence", steps: Array(100).fill({ kind: "None" }) } })],
  [
    'but here it is "other"',
    ({ feats }) => feats[0].conditions.push({ statId: "worldId", operator: "is", value: "other" }),
  ],
])("error: %s", (message, change) => {
  expect(linesFor(change).filter((line) => line.includes(": error:"))).toEqual([expect.stringContaining(message)]);
});

test("a mod needs no `borrows`, and one that has it is the same world", () => {
  const heats = card("Bucket", { effect: { kind: "GainHeat", amount: 1 } });
  const [without, borrowing] = [heats, all(heats, top({ borrows: ["freeze"] }))].map((each) =>
    readPackage(templateFiles(each)),
  );
  expect([linesOf(without), linesOf(borrowing), borrowing.value.entry]).toEqual([[], [], without.value.entry]);
});

test.each([
  ['"Dry Socks" can never appear', top({ boonPools: { tools: ["Crowbar", "Bucket"] } })],
  ['"spare" is never offered', ({ cards }) => Object.assign(cards.boonPools, { spare: ["Dash"] })],
  ["locks nothing", card("Puddle", { onEndOfTurn: { kind: "FreezeCards", amount: 1, duration: 1 } })],
  ["nothing here snatches", card("Bucket", { effect: { kind: "Brace", amount: 1 } })],
  ["no Light to show it", card("Puddle", { keywords: ["Concealed:2"] })],
  ["costs Heat, and there is none", card("Bucket", { effect: { kind: "ThawCards", amount: 1, heatCost: 1 } })],
])("warning, with or without an error beside it: %s", (message, change) => {
  const warning = expect.stringMatching(new RegExp(`warning: .*${message}`));
  expect(readPackage(templateFiles(change)).value).not.toBeNull();
  expect(linesFor(change)).toEqual([warning]);
  expect(linesFor(all(change, card("The Flood", { cost: 0 })))).toContainEqual(warning);
});

test("a world brings its own starter deck, tag keywords and feats", () => {
  const { world, feats } = readPackage(templateFiles(top({ starterDeck: [{ templateId: "bucket", count: 7 }] }))).value
    .entry;
  expect(createWorld(world, "a").undealt.playerDraw.map(({ templateId }) => templateId)).toEqual(
    Array(7).fill("Bucket"),
  );
  expect([hasKeyword(world.templates.Puddle, "Wet"), feats[0].name]).toEqual([true, "High And Dry"]);
});

test("JSON as people save it, under any case of file name, reads as a clean file does", () => {
  const files = new Map(
    [...templateFiles().keys()].map((file) => {
      const text = textOf(templateFiles(), file).replace(/(["\d\]}e])\n( *[\]}])/g, "$1, /* é */\n$2");
      return [file.toUpperCase(), encode(`\uFEFF// 🧊\r\n${text.replaceAll("\n", " \r\n")}`)];
    }),
  );
  expect(readPackage(files).value.entry).toEqual(clean.value.entry);
});

test("a name matches however its accents were typed", () => {
  const files = retyped("cards.json", (text) =>
    text.replace('"Puddle"', '"Cafe\u0301 🧊"').replaceAll('"Puddle"', '"Café 🧊"'),
  );
  expect(linesOf(readPackage(files))).toEqual([]);
});

test("any values in any places give problems or a world, never an exception or silence", () => {
  const places = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.jsonValue({ maxDepth: 2 })), { maxLength: 5 }), (edits) => {
      const files = templateFiles((data) => {
        const found = places(data);
        for (const [index, junk] of edits) Reflect.set(...found[index % found.length], junk);
      });
      const { value, problems } = readPackage(files);
      expect(problems.some(({ severity }) => severity === "error")).toBe(value === null);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("a picture is found by its key, in any folder, case or allowed format; one that nothing names is left out", async () => {
  const more = {
    "assets/insets/Crowbar.PNG": await picture("png"),
    "assets/backdrop.jpg": await picture("jpeg"),
    "assets/puddle.webp": await picture("webp"),
    "assets/spare.png": await picture("png"),
  };
  const read = readPackage(templateFiles(undefined, more));
  expect(read.value.entry.assets).toEqual({
    crowbar: "assets/insets/Crowbar.PNG",
    backdrop: "assets/backdrop.jpg",
    puddle: "assets/puddle.webp",
  });
  expect([read.value.files.has("assets/spare.png"), linesOf(read)]).toEqual([
    false,
    [expect.stringContaining("spare.png: warning")],
  ]);
});

test("a picture is judged by its header, and not by its name", async () => {
  const largest = await picture("png", PACKAGE_LIMITS.pictureSide, PACKAGE_LIMITS.pictureSide);
  const many = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`assets/${n}.png`, largest]));
  const named = ({ cards }) => {
    for (let n = 0; n < 12; n++) cards.cardTemplates[`Card ${n}`] = { kind: "player", insetKey: `${n}` };
  };
  const errors = linesFor(named, {
    ...many,
    "assets/bucket.png": encode('<svg xmlns="http://www.w3.org/2000/svg" width="5" height="5"/>'),
    "assets/crowbar.png": await picture("png", PACKAGE_LIMITS.pictureSide + 1, 1),
  }).filter((line) => line.includes("error"));
  expect(errors).toEqual(
    ["50 million pixels", "not a WebP, PNG or JPEG", "is 2049x1"].map((part) => expect.stringContaining(part)),
  );
});

test("a shipped package may lack no picture", () => {
  expect(readPackage(templateFiles(), { isShipped: true })).toMatchObject({
    value: null,
    problems: Array(10).fill({ severity: "error" }),
  });
});
