import { expect, setDefaultTimeout, test } from "bun:test";
import { checkWorld, hasErrors } from "@walkers-wake/engine";
import { atlasSchema, checkAtlas, DEFAULT_SETUP } from "@walkers-wake/journey";
import * as fc from "fast-check";
import * as z from "zod";
import { wander } from "../../../journey/test/play.ts";
import { encode, picture, templateFiles } from "../../test/packages.ts";
import { HOME, packFilesOf, packOf, starterFilesFor, WORLDS } from "../../test/packs.ts";
import { SHIPPED_ATLAS } from "../atlas.ts";
import { packEditorSchemas } from "../authoring/index.ts";
import { formatFileProblem, isPack } from "../package/index.ts";
import { worldDataRegistry } from "../registry.ts";
import { readVersion, versionOf } from "../versions/version.ts";
import { readPack, stackJourney, stackWorld, starterPack } from "./index.ts";

setDefaultTimeout(60_000);

const SHIPPED = [...worldDataRegistry.values()];
const hazard = (cost) => ({ kind: "world", cost });
const CARD = { kind: "player", effect: { kind: "DealProgress", base: 1 } };
const linesFor = (...args) =>
  readPack(packFilesOf("a", ...args), WORLDS).problems.map((each) => formatFileProblem("", each));

test("a pack adds to acts, pools and the starter deck, and replaces a card, in any letter case", () => {
  const pack = packOf(
    "a",
    {
      AddToActs: [{ act: 3, templateId: " eel", count: 2 }],
      addToPools: [{ pool: "TOOLS", templateId: "Net", weight: 3 }],
      addToStarterDeck: [{ templateId: "crowbar", count: 1 }],
    },
    { cardTemplates: { Eel: hazard(2), Net: CARD, puddle: hazard(9) } },
  );
  const { world } = stackWorld(HOME, [pack]).value;
  expect(world.acts[2].cards).toEqual(["Eel", "Eel", ...HOME.world.acts[2].cards]);
  expect([world.boonPools.tools.at(-1), world.poolWeights.tools]).toEqual(["Net", [1, 1, 1, 3]]);
  expect(world.starterDeck).toEqual([...HOME.world.starterDeck, "Crowbar"]);
  expect(world.templates.Puddle).toMatchObject({ cost: 9, insetKey: "puddle" });
  expect([world.templates.puddle, world.packs]).toEqual([undefined, [{ id: "a", name: "A" }]]);
});

test("the later of two packs wins, and the clash names both", () => {
  const [a, b] = [4, 7].map((cost, place) => packOf("ab"[place], {}, { cardTemplates: { Puddle: hazard(cost) } }));
  expect(
    [
      [a, b],
      [b, a],
    ].map((packs) => stackWorld(HOME, packs).value.world.templates.Puddle.cost),
  ).toEqual([7, 4]);
  expect(stackWorld(HOME, [a, b]).remarks).toEqual([
    { packId: "b", isLeftOut: false, text: "A and B both set the card “Puddle”. B comes later, so it wins." },
  ]);
});

test("a pack that cannot go over another is left out whole, and names it", () => {
  const [a, b] = [hazard(2), CARD].map((Eel, place) => packOf("ab"[place], {}, { cardTemplates: { Eel } }));
  const { value, remarks } = stackWorld(HOME, [a, b]);
  expect(value.world).toEqual(stackWorld(HOME, [a]).value.world);
  expect(remarks).toEqual([
    { packId: "b", isLeftOut: true, text: expect.stringMatching(/^B is left out: it clashes with A\. "Eel"/) },
  ]);
});

test("a world's limits hold for it and its packs together", () => {
  const counting = (id) =>
    packOf(id, {}, { counters: Object.fromEntries([1, 2, 3].map((n) => [id + n, { help: "A gauge." }])) });
  const { applied, remarks } = stackWorld(HOME, [counting("a"), counting("b")]);
  expect([applied.length, remarks[0].text]).toEqual([1, expect.stringContaining("at most 4 counters")]);
});

test("any stack of packs gives a world that can be played and stored", () => {
  const name = fc.constantFrom("Eel", "Net", "Puddle", "Crowbar", "The Walker");
  const template = fc.oneof(
    fc.constant(CARD),
    fc.constant(hazard(2)),
    name.map((each) => ({ ...hazard(1), onCleared: { kind: "GainCard", template: each } })),
  );
  const few = (line) => fc.array(fc.record(line), { maxLength: 1 });
  const pack = fc.tuple(
    fc.record({
      addToActs: few({ act: fc.integer({ min: 1, max: 3 }), templateId: name, count: fc.constant(2) }),
      addToPools: few({ pool: fc.constant("tools"), templateId: name, weight: fc.constantFrom(1, 2) }),
    }),
    fc.record({
      cardTemplates: fc.dictionary(
        name.filter((each) => each !== "The Walker"),
        template,
        { maxKeys: 2 },
      ),
    }),
  );
  let applied = 0;
  fc.assert(
    fc.property(fc.array(pack, { minLength: 1, maxLength: 3 }), (all) => {
      const stack = stackWorld(
        HOME,
        all.map((each, place) => packOf(`p${place}`, ...each)),
      );
      applied += stack.applied.length;
      const { record, hash } = versionOf(stack.value);
      expect(hasErrors(checkWorld(stack.value.world))).toBe(false);
      expect(readVersion(record, hash).world).toEqual(stack.value.world);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(applied).toBeGreaterThan(15);
});

const JOURNEY = { extends: "journey" };
const encounter = (...steps) => ({
  ...JOURNEY,
  encounters: { Toll: { story: "Pay.", options: [{ label: "Pay", steps }] } },
});

// biome-ignore format: one line a mistake.
test.each([
  [{ addToActs: [{ act: 1, templateId: "Pudle", count: 1 }] }, {}, /^pack\.json:10:21: error: Unknown card "Pudle"\. Did you mean "Puddle"\?/],
  [{ addToActs: [{ act: 1, templateId: "The Walker", count: 1 }] }, {}, /^pack\.json:10:21: error: .*no pack can add it/],
  [{ addToActs: [{ act: 4, templateId: "Puddle", count: 1 }] }, {}, /^pack\.json:9:14: error: .*at most 3/],
  [{ addToPools: [{ pool: "tool", templateId: "Bucket" }] }, {}, /^pack\.json:9:15: error: .*Did you mean "tools"\?/],
  [{ addToPools: [{ pool: "tools", templateId: "Puddle" }] }, {}, /error: .*Put this in "addToActs"/],
  [{ omens: ["Puddle"] }, {}, /error: "omens" is for a pack that has "extends": "journey"/],
  [{}, { cardTemplates: { Puddle: CARD } }, /^cards\.json:4:15: error: "Puddle" is another kind of card/],
  [{}, { cardTemplates: { Explore: CARD } }, /^cards\.json:3:16: error: .*shared card/],
  [{}, { cardTemplates: { Eel: hazard(2) } }, /^cards\.json:3:12: warning: "Eel" can never appear\. List it in "addToActs"/],
  [{ extends: "my-wurld" }, {}, /^pack\.json:6:14: warning: The world "my-wurld" is not here.*Did you mean "my-world"\?/],
  [JOURNEY, { counters: { Air: { help: "Air." } } }, /error: "counters" is for a pack that extends a world/],
  [JOURNEY, { cardTemplates: { Net: CARD } }, /warning: "Net" can never appear\. List it in "offers"/],
  [JOURNEY, { cardTemplates: { Net: { ...CARD, effect: { kind: "GainHeat", amount: 1 } } } }, /error: .*only some worlds have/],
  [{ ...JOURNEY, offers: [{ templateId: "Eel", rarity: "rare" }] }, { cardTemplates: { Eel: hazard(1) } }, /error: .*cannot be carried/],
  [{ ...JOURNEY, decks: { Thin: { pitch: "Few.", cards: [{ templateId: "Explore", count: 2 }] } } }, {}, /error: This deck has 2 cards: use 8 to 16/],
  [encounter({ kind: "Gain", template: "Explor" }), {}, /error: Unknown card "Explor"\. Did you mean "Explore"/],
])("a mistake is reported once, with its place and fix: %j %j", (placing, cards, line) => {
  expect(linesFor(placing, cards)).toEqual([expect.stringMatching(line)]);
});

test("two packs' pictures of one name stay apart, and one that nothing names is left out", async () => {
  const more = { "assets/Eel.png": await picture("png"), "assets/spare.png": await picture("png") };
  const cards = { cardTemplates: { Puddle: { ...hazard(2), insetKey: "eel" } } };
  const [a, b] = ["a", "b"].map((id) => readPack(packFilesOf(id, {}, cards, more), WORLDS).value);
  expect([...a.files.keys()]).toEqual(["pack.json", "cards.json", "assets/Eel.png"]);
  const keys = [a, b].map(({ pack }) => stackWorld(HOME, [pack]).value.world.templates.Puddle.insetKey);
  expect([a.pack.assets[keys[0]], a.pack.assets[keys[1]]]).toEqual(["assets/Eel.png", undefined]);
});

test("a world with a stray pack.json is still a world", () => {
  expect(isPack(templateFiles(undefined, { "pack.json": encode("{}") }))).toBe(false);
});

test("the starting pack fits every shipped world and the Journey, and the schemas for editors", () => {
  const schemas = Object.entries(packEditorSchemas()).map(([part, schema]) => [
    `${part}.json`,
    z.fromJSONSchema(schema),
  ]);
  for (const world of [undefined, ...SHIPPED.map((entry) => entry.world)]) {
    expect(readPack(starterFilesFor("a", world), worldDataRegistry).problems).toEqual([]);
    expect(schemas.filter(([file, schema]) => !schema.safeParse(starterPack("a", "A", world)[file]).success)).toEqual(
      [],
    );
  }
});

test("with no pack, the Atlas is the shipped one", () => {
  expect(JSON.stringify(stackJourney(SHIPPED, [packOf("a")]).value)).toBe(JSON.stringify(SHIPPED_ATLAS));
});

test("Journeys meet a pack's card, Keepsake, Omen, encounter and deck, and a world's pack behind its Door", () => {
  const packs = [undefined, SHIPPED[0].world].map(
    (world, place) => readPack(starterFilesFor("ab"[place], world)).value.pack,
  );
  const atlas = stackJourney(SHIPPED.slice(0, 3), packs).value;
  expect([atlasSchema.safeParse(atlas).success, hasErrors(checkAtlas(atlas)), atlas.packs.map(({ id }) => id)]).toEqual(
    [true, false, ["a", "b"]],
  );
  const setup = { ...DEFAULT_SETUP, decks: ["The Mechanic"] };
  let unmet = ["Borrowed Spanner", "Odd Button", "Thin Soles", "The Open Van", "Jammed Toolbox"];
  for (let seed = 0; seed < 300 && unmet.length > 0; seed++)
    for (const { events } of wander(atlas, `pack ${seed}`, { setup, patience: 0 }))
      unmet = unmet.filter((name) => !JSON.stringify(events).includes(name));
  expect(unmet).toEqual([]);
});
