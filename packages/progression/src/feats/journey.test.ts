import { expect, setDefaultTimeout, test } from "bun:test";
import { FEAT_CATALOG } from "../../../worlds/src/index.ts";
import { atlas, won } from "../../test/journeys.ts";
import {
  DECK_PRICES,
  featSchema,
  finishJourney,
  fragmentsOf,
  isDeck,
  JOURNEY_FEATS,
  NEW_PROFILE,
  UNLOCK_CATALOG,
} from "../index.ts";
import { journeyStats } from "../journeys/stat.ts";

setDefaultTimeout(60_000);

const finish = (ended) => finishJourney(NEW_PROFILE, ended, []);

test("there are at least 60 feats, with no id or name twice", () => {
  const all = [...FEAT_CATALOG, ...JOURNEY_FEATS];
  expect(all.length).toBeGreaterThanOrEqual(60);
  for (const field of ["id", "name"]) expect(new Set(all.map((feat) => feat[field])).size).toBe(all.length);
  for (const feat of JOURNEY_FEATS) expect(featSchema.parse(feat)).toEqual(feat);
});

test("a won Journey produces every stat that a feat names, of the type that it asks for", () => {
  const { record, profile } = finish(won("a"));
  const stats = journeyStats(record, profile);
  const conditions = JOURNEY_FEATS.flatMap((feat) => feat.conditions);
  expect(conditions.filter(({ statId, value }) => typeof stats(statId) !== typeof value)).toEqual([]);
});

test("the number in each description is its threshold", () => {
  for (const { description, conditions } of JOURNEY_FEATS) {
    const { operator, value } = conditions.at(-1);
    const isSpoken = typeof value === "number" && value > (operator === "gte" ? 1 : 0);
    const said = [(description.match(/\d+/g) ?? []).map(Number), description.includes("without")];
    expect([description, ...said]).toEqual([description, isSpoken ? [value] : [], value === 0]);
  }
});

test("each build has a feat, and no feat asks for more of a thing than there is", () => {
  const builds = new Set(Object.values(atlas.wares).flatMap((ware) => ware.builds));
  const asked = (statId) =>
    JOURNEY_FEATS.flatMap(({ conditions }) => conditions).find((each) => each.statId === statId);
  for (const build of builds) expect(asked(`build.${build}`)).toBeDefined();
  const most = {
    buildsMixed: builds.size,
    "lifetime.decksWon": Object.keys(atlas.rules.decks).length,
    "lifetime.worldsUnmasked": atlas.guests.length,
    "lifetime.omensBeaten": atlas.omens.length,
    "lifetime.thingsSeen":
      Object.keys(atlas.wares).length +
      atlas.omens.length +
      atlas.guests.flatMap(({ memories, mask }) => [...memories, mask]).length,
  };
  for (const [statId, count] of Object.entries(most)) expect(asked(statId).value).toBeLessThanOrEqual(count);
});

test("what is carried at the end earns a feat just when the final state shows it", () => {
  const rules = {
    "journey-as-found": ({ pack }) => !pack.some((id) => id.endsWith("+")),
    "journey-travelling-light": ({ pack }) => pack.length === 8,
    "journey-nobody-special": ({ deck }) => deck === "bystander",
  };
  const journeys = Array.from({ length: 40 }, (_, seed) => won(`carried ${seed}`));
  const earned = journeys.map((ended) => finish(ended).record.feats);
  for (const [id, isMet] of Object.entries(rules)) {
    const expected = journeys.map(({ state }) => isMet(state));
    expect(new Set(expected).size).toBe(2);
    expect(earned.map((feats) => feats.includes(id))).toEqual(expected);
  }
});

test("Journeys alone pay for all that Destiny sells", () => {
  const sold = [...UNLOCK_CATALOG.filter((unlock) => !isDeck(unlock)), ...DECK_PRICES];
  const price = sold.reduce((sum, { cost }) => sum + cost, 0);
  expect(price).toBeLessThanOrEqual(JOURNEY_FEATS.reduce((sum, feat) => sum + fragmentsOf(feat), 0));
});
