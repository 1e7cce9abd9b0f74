import { expect, setDefaultTimeout, test } from "bun:test";
import { checkModifiers } from "@walkers-wake/engine";
import {
  buildRunModifiers,
  COMMON_FEATS,
  featSchema,
  fragmentsOf,
  NEW_PROFILE,
  UNLOCK_CATALOG,
} from "@walkers-wake/progression";
import { problemsOf } from "../test/bundles.ts";
import { finishRecorded, recordedRuns } from "../test/recorded.ts";
import { FEAT_CATALOG, worldDataRegistry } from "./index.ts";
import { findUnearnable } from "./validate/earnable.ts";

setDefaultTimeout(60_000);

const entries = [...worldDataRegistry.values()];

test("no two feats share an id or a name, and every condition is one that a run can meet", () => {
  const twice = (field) => FEAT_CATALOG.map((feat) => feat[field]).filter((each, at, all) => all.indexOf(each) < at);
  expect([twice("id"), twice("name"), findUnearnable(FEAT_CATALOG)]).toEqual([[], [], []]);
});

test("the common feats, which no world's validation sees, are valid", () => {
  expect(COMMON_FEATS.map((feat) => featSchema.parse(feat))).toEqual([...COMMON_FEATS]);
});

test.each(entries.map((entry) => [entry.id, entry]))(
  "%s has a first win, a mastery feat and a slayer feat",
  (id, { feats, world }) => {
    const stats = feats.map(({ conditions }) => conditions.map(({ statId }) => statId).join());
    expect(feats[0].id).toBe(`first-${id}`);
    expect(stats).toEqual(
      expect.arrayContaining([
        "outcome,worldId",
        expect.stringMatching(/^outcome,worldId,[\w.]+$/),
        `witness.${world.threat}.resolvedCount`,
      ]),
    );
  },
);

test.each(FEAT_CATALOG.map((feat) => [feat.id, feat]))(
  "the number in the description of %s is its threshold",
  (_, { description, conditions }) => {
    // "Without" says 0, and doing a thing at all says at least 1.
    const spoken = conditions.filter(
      ({ operator, value }) => typeof value === "number" && value > (operator === "gte" ? 1 : 0),
    );
    expect((description.match(/\d+/g) ?? []).map(Number)).toEqual(spoken.map(({ value }) => value));
    expect(description.includes("without")).toBe(conditions.some(({ value }) => value === 0));
  },
);

test("a recorded series of runs earns every feat, each once, from a new profile", async () => {
  let profile = NEW_PROFILE;
  const earned = [];
  for (const run of await recordedRuns()) {
    const finished = finishRecorded(profile, run);
    profile = finished.profile;
    earned.push(...finished.record.feats);
  }
  expect(earned.sort()).toEqual(FEAT_CATALOG.map(({ id }) => id).sort());
  expect(profile.fragments).toBe(FEAT_CATALOG.reduce((sum, feat) => sum + fragmentsOf(feat), 0));
});

test("everything can be bought with the fragments that exist", () => {
  const price = UNLOCK_CATALOG.reduce((sum, { cost }) => sum + cost, 0);
  expect(price).toBeLessThanOrEqual(FEAT_CATALOG.reduce((sum, feat) => sum + fragmentsOf(feat), 0));
});

test("every unlock's cards exist in every world", () => {
  const problems = entries.flatMap(({ world }) =>
    UNLOCK_CATALOG.flatMap(({ id }) => checkModifiers(world, buildRunModifiers([id], UNLOCK_CATALOG))),
  );
  expect(problems).toEqual([]);
});

test.each([
  [({ feats }) => Object.assign(feats[1].conditions[2], { statId: "warmth" }), 'Unknown stat "warmth"'],
  [
    ({ feats }) => Object.assign(feats[3].conditions[0], { statId: "witness.Yeti.resolvedCount" }),
    'Unknown card "Yeti"',
  ],
  [({ feats }) => Object.assign(feats[0], { id: "flurry" }), 'already a feat "flurry"'],
])("a feat that nobody could earn is an error (%#)", (change, message) => {
  expect(problemsOf(change).join()).toContain(message);
});
