import { expect, setDefaultTimeout, test } from "bun:test";
import {
  checkModifiers,
  checkSchema,
  checkWorld,
  hasErrors,
  parseReplay,
  runModifiersSchema,
  toReplay,
  worldSchema,
  worldToStore,
} from "@walkers-wake/engine";
import * as fc from "fast-check";
import { card, compiledWith, effect, HEAL, languageCards, withOne } from "../../test/language.ts";
import { linesOf, picture, templateFiles } from "../../test/packages.ts";
import { compileScenario, formatProblem, readVersion } from "../index.ts";
import { readPackage } from "../package/index.ts";
import { compileCards } from "./cards.ts";

setDefaultTimeout(60_000);

const { world } = compileCards(languageCards()).value;
const fixedWorld = compiledWith(card("Eel", { canExile: false })).value.world;
const DESTROY_ALL = withOne("all", { kind: "Move", to: "destroyed" });
const scenario = (fields, base = world) => compileScenario({ name: "a", world: "w", ...fields }, () => base);
const lines = ({ problems }) => problems.map(formatProblem);

const STYLES = [(text) => text.toUpperCase(), (text) => text.toLowerCase(), (text) => ` ${text}\t`];

/** `value` with every word restyled, but for prose and the names that it declares. */
function retype(value, style, path = []) {
  if (typeof value === "string")
    return path.at(-1) === "help" || path.at(-3) + path.at(-1) === "actsname" ? value : style(value);
  if (Array.isArray(value)) return value.map((item, index) => retype(item, style, [...path, index]));
  if (typeof value !== "object") return value;
  const declares = path.length === 1 && ["cardTemplates", "boonPools", "counters", "marks"].includes(path[0]);
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [declares ? key : style(key), retype(child, style, [...path, key])]),
  );
}

test("the whole language reads the same in another letter case, or with stray spaces", () => {
  for (const style of STYLES)
    expect(compileCards(retype(languageCards(), style))).toEqual(compileCards(languageCards()));
});

test("so does a scenario, with its own names and its world's", () => {
  const written = {
    counters: { Gold: { help: "Help." } },
    cardTemplates: { Coin: { kind: "player", pays: { Gold: 1, Air: 1, maxHp: 1 }, upgrade: { energyCost: "X" } } },
    start: { counters: { Air: 1, Gold: 2 }, hand: ["Coin+", "Torch+", { card: "Box", marks: { Rust: 1 } }] },
    steps: [{ play: "Coin+" }],
  };
  expect(scenario(written).problems).toEqual([]);
  for (const style of STYLES) expect(scenario(retype(written, style))).toEqual(scenario(written));
});

test("a scenario's mistakes are placed in what it wrote, and its leftovers are no problem", () => {
  const triggers = [{ on: "turnEnd", effect: { kind: "Upgrade" } }];
  expect(lines(scenario({ rules: { triggers } }))).toEqual([
    expect.stringMatching(/no "it".*at rules.triggers\[0\].effect/),
  ]);
  expect(lines(scenario({ cardTemplates: { Axe: { kind: "player", upgrade: { pays: { Ayr: 1 } } } } }))).toEqual([
    'error: Unknown counter "Ayr". Did you mean "Air"? (at cardTemplates.Axe.upgrade.pays.Ayr)',
  ]);
  const leftovers = { marks: { Wet: { help: "Help." } }, rules: { triggers: [{ on: "hatch", effect: HEAL }] } };
  expect(lines(scenario(leftovers))).toEqual([]);
});

test("neither a scenario nor a Blessing can break its world", () => {
  const withFoes = { ...world, boonPools: { ...world.boonPools, foes: ["Box"] } };
  const offer = { kind: "OfferBoon", setId: "foes", offeredCount: 1, chooseCount: 1 };
  expect(lines(scenario({ cardTemplates: { Axe: { kind: "player", effect: offer } } }, withFoes))).toEqual([
    expect.stringMatching(/^error: This breaks boonPools.foes.0. of my-world: "Box" is a hazard/),
  ]);
  const blessed = (written) =>
    runModifiersSchema.parse({
      keepsakes: [{ kind: "keepsake", name: "Axe", triggers: [{ on: "turnEnd", effect: written }] }],
    });
  expect(checkModifiers(fixedWorld, blessed(DESTROY_ALL))).toEqual([]);
  expect(checkModifiers(withFoes, blessed(offer))).toMatchObject([
    { severity: "error", path: ["modifiers", "keepsakes"] },
  ]);
  expect(checkModifiers(world, blessed({ kind: "Upgrade" }))).toMatchObject([
    { message: expect.stringContaining('no "it"') },
  ]);
});

test.each([
  ["has 3 cards, and 2 weights", (stored) => stored.poolWeights.tools.pop()],
  ['Unknown boon pool "spare"', (stored) => Object.assign(stored.poolWeights, { spare: [1] })],
  ['The upgrade "Torch+" is missing', (stored) => Object.assign(stored.templates, { "Torch+": stored.templates.Box })],
  ['Unknown mark "Wet"', (stored) => Object.assign(stored.templates["Torch+"], { marks: { Wet: 1 } })],
])("a stored world is held to what compiling would have made: %s", (message, damage) => {
  const stored = structuredClone(worldToStore(world));
  expect(checkWorld(worldSchema.parse(stored))).toEqual([]);
  damage(stored);
  expect(checkWorld(worldSchema.parse(stored))).toMatchObject([
    { severity: "error", message: expect.stringContaining(message) },
  ]);
});

test("data of any depth is refused wherever it comes in, and overflows no stack", () => {
  let deep = HEAL;
  for (let level = 0; level < 100_000; level++) deep = withOne("all", deep);
  const stored = { ...world, templates: { Tap: { kind: "player", effect: deep } } };
  const replay = toReplay({ world, seed: "a", modifiers: runModifiersSchema.parse({}), actions: [] }, "0");
  const refusals = [
    compiledWith(effect(deep)),
    scenario({ cardTemplates: stored.templates }),
    checkSchema(worldSchema, stored),
  ];
  expect(refusals.map(lines)).toEqual(Array(3).fill(["error: Nested more than 100 levels deep"]));
  expect(parseReplay({ ...replay, world: stored }).value).toBeNull();
  expect(readVersion({ entry: { world: stored } })).toBeNull();
});

test("any values in any places of the language give errors, or a world that is valid as it is stored", () => {
  const places = (value) =>
    typeof value === "object" ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]) : [];
  const parts = places(languageCards()).map(([holder, key]) => holder[key]);
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(...parts));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), junk), { maxLength: 3 }), (edits) => {
      const { value, problems } = compiledWith((cards) => {
        const found = places(cards);
        for (const [index, part] of edits) Reflect.set(...found[index % found.length], structuredClone(part));
      });
      if (!hasErrors(problems)) expect(hasErrors(checkWorld(worldSchema.parse(worldToStore(value.world))))).toBe(false);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a keepsake needs a picture, and an upgrade has its card's unless it names another", async () => {
  const files = templateFiles(
    ({ cards }) => {
      cards.cardTemplates.Crowbar.upgrade = { energyCost: 0 };
      cards.cardTemplates.Bucket.upgrade = { insetKey: "pail" };
      cards.cardTemplates.Charm = { kind: "keepsake" };
      cards.boonPools.tools.push("Crowbar+", "Bucket+", "Charm");
    },
    { "assets/pail.png": await picture("png"), "assets/crowbar.png": await picture("png") },
  );
  expect(linesOf(readPackage(files))).toEqual([expect.stringMatching(/warning: .*no picture.*Charm/)]);
  expect(readPackage(files).value.entry.assets).toEqual({ pail: "assets/pail.png", crowbar: "assets/crowbar.png" });
  expect(lines(readPackage(files, { isShipped: true })).filter((line) => /Crowbar|upgrade/.test(line))).toEqual([]);
});
