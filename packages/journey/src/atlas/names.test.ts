import { expect, test } from "bun:test";
import { checkDeclarations, formatCard, templateSchema } from "@walkers-wake/engine";
import { atlas, wander } from "../../test/play.ts";
import { BOOK } from "../book.ts";
import { atlasOf, catalogueOf, checkAtlas, crossingAt, DEFAULT_SETUP, passageSchema, stageOf } from "../index.ts";

const heal = templateSchema.parse({ kind: "player", effect: { kind: "Heal", amount: 9 } });
const shared = Object.fromEntries(atlas.shared.map((id) => [id, atlas.guests[0].world.templates[id]]));
const souvenir = (amount) => ({
  kind: "keepsake",
  marks: { Charge: amount },
  triggers: [{ on: "turnEnd", effect: { kind: "Heal", amount: { kind: "Mark", name: "Charge" } } }],
});

const own = Object.keys(atlas.templates).filter((id) => !atlas.shared.includes(id.replace("+", "")));

/** Each world has a card and a mark under every name that the Journey uses, and Memories under the same names as the others. */
const rivals = atlas.guests.slice(0, 3).map(({ world }, place) => ({
  name: "A world with a very long name",
  world: {
    ...world,
    templates: { ...Object.fromEntries(own.map((id) => [id, heal])), ...world.templates },
    marks: Object.fromEntries(Object.keys(atlas.marks).map((name) => [name, { help: "The world's own." }])),
    boonPools: { ...world.boonPools, bag: ["Explore"] },
  },
  passage: passageSchema.parse({
    memories: { Souvenir: souvenir(place + 1), Crowbar: souvenir(4), ["x".repeat(40)]: souvenir(5) },
    marks: { Charge: { help: "This world's." } },
  }),
}));
const clashing = atlasOf(BOOK, shared, rivals);

test("Memories with one name are kept apart, each with its own rules and marks", () => {
  const ids = clashing.guests.flatMap(({ memories }) => memories);
  expect(new Set(ids).size).toBe(9);
  expect(clashing.templates.Crowbar).toEqual(atlas.templates.Crowbar);
  expect(formatCard(catalogueOf(clashing), clashing.guests[1].memories[0])).toMatch(
    /^Souvenir \(A world with\).*2 Charge \(A world with 2\)/,
  );
  expect(checkAtlas(clashing)).toEqual([]);
});

test("a world keeps its own card, and the Journey's gets a name that all its references follow", () => {
  const { world, localId, atlasId } = crossingAt(clashing, DEFAULT_SETUP, rivals[0].world.id, 1);
  expect([world.templates.Crowbar, world.boonPools.bag]).toEqual([heal, ["Explore"]]);
  expect([localId("Crowbar+"), atlasId("Crowbar (Journey)"), localId("Explore")]).toEqual([
    "Crowbar (Journey)+",
    "Crowbar",
    "Explore",
  ]);
  expect(formatCard(world, localId("Crowbar"))).toContain("Notch (Journey)");
  expect(formatCard(world, localId("Rummage"))).toContain("Scrap (Journey)");
  expect(checkDeclarations(world)).toEqual([]);
});

test("through such worlds, the Pack holds only the Atlas's ids, and each plays as the Journey's card", () => {
  for (let seed = 0; seed < 6; seed++) {
    for (const { state } of wander(clashing, `clash ${seed}`, { patience: 10 })) {
      expect([...state.pack, ...state.keepsakes].filter((id) => !(id in clashing.templates))).toEqual([]);
      const { templates } = state.run ? stageOf(clashing, state).world : {};
      expect(state.run?.modifiers.starterDeck.filter((id) => templates[id] === heal) ?? []).toEqual([]);
    }
  }
});
