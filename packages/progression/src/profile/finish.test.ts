import { expect, test } from "bun:test";
import { playerEvents } from "@walkers-wake/engine";
import { discard, END_TURN, pick, play, randomPlay } from "../../../engine/test/play.ts";
import { everything, whiteout } from "../../../engine/test/worlds.ts";
import { contextOf, endedRun } from "../../test/runs.ts";
import {
  accumulate,
  COMMON_FEATS,
  deepestOpen,
  evaluateFeat,
  finishRun,
  NEW_PROFILE,
  profileSchema,
  progressIn,
  rebuildProfile,
  runRecordSchema,
} from "../index.ts";

const DRIFT = "Powder Drift";
const feat = (id, ...conditions) => ({ id, conditions, reward: { items: [{ type: "memoryFragments", amount: 7 }] } });
const WON = { statId: "outcome", operator: "is", value: "won" };
const series = (runs, feats = []) =>
  runs.reduce((results, run) => results.concat(finishRun(results.at(-1)?.profile ?? NEW_PROFILE, run, feats)), []);
const ending = (status, more = {}) => endedRun({ ending: { status, ...more }, depth: more.depth });

test("a record holds the outcome, what caused a loss, and passes its schema", () => {
  const { record, profile } = finishRun(
    NEW_PROFILE,
    endedRun({ position: { hp: 1, hand: ["Snowblind Headlights"] }, actions: [END_TURN] }),
    [],
  );
  expect(record).toMatchObject({ id: 1, outcome: "lost", lostTo: "Snowblind Headlights", act: 3, turns: 1, hpLost: 1 });
  expect([runRecordSchema.parse(record), profileSchema.parse(profile)]).toEqual([record, profile]);
});

test("an aborted run counts for nothing, and an abandoned one ends a streak", () => {
  expect(finishRun(NEW_PROFILE, ending("aborted"), COMMON_FEATS)).toBeNull();
  const results = series(["won", "won", "playing", "won"].map((status) => ending(status)));
  expect(results[2].record.outcome).toBe("abandoned");
  expect(results.at(-1).profile).toMatchObject({ runs: 4, streak: 1, bestStreak: 2 });
});

test("a feat pays once", () => {
  const results = series([ending("lost"), ending("won"), ending("won")], [feat("win", WON)]);
  expect(results.map(({ fragments }) => fragments)).toEqual([0, 7, 0]);
  expect(results[2].profile).toMatchObject({ fragments: 7, feats: { win: 2 } });
});

test("witness counts add up across runs, and are kept by world", () => {
  const run = (world) =>
    endedRun({
      world,
      position: { hand: ["Explore", DRIFT, DRIFT] },
      actions: [play("Explore"), pick(DRIFT), discard(DRIFT)],
    });
  const { profile } = series([run(whiteout), run(everything), run(whiteout)]).at(-1);
  expect(progressIn(profile, whiteout.id).witness[DRIFT]).toEqual({
    seenCount: 4,
    resolvedCount: 2,
    discardedCount: 2,
  });
  expect(progressIn(profile, everything.id).witness[DRIFT].resolvedCount).toBe(1);
});

test("a hazard that left while concealed is never witnessed", () => {
  const { profile, record } = finishRun(
    NEW_PROFILE,
    endedRun({ world: everything, position: { hand: ["Abyss"] }, actions: [discard("Abyss")] }),
    [],
  );
  expect([record.hazardsDiscarded, profile.worlds.everything.witness]).toEqual([1, {}]);
});

test("each depth opens by winning the one before, up to 5", () => {
  const results = series(
    [
      ["lost", 0],
      ["won", 0],
      ["lost", 1],
      ["won", 1],
      ["won", 0],
      ["won", 5],
    ].map(([status, depth]) => ending(status, { depth })),
  );
  expect(results.map(({ profile }) => deepestOpen(profile, whiteout.id))).toEqual([0, 1, 1, 2, 2, 5]);
  expect(deepestOpen(results.at(-1).profile, "constructor")).toBe(0);
});

test("progress toward a feat counts only runs that met its other conditions", () => {
  const feats = [
    feat("hot", WON, { statId: "heat", operator: "gte", value: 10 }),
    feat("low", WON, { statId: "hp", operator: "lte", value: 1 }),
  ];
  const { profile } = series(
    [ending("won", { heat: 4, hp: 3 }), ending("lost", { heat: 9, hp: 0 }), ending("won", { heat: 2, hp: 8 })],
    feats,
  ).at(-1);
  expect(profile.featBests).toEqual({ hot: 4, low: 3 });
});

test.each([
  ["an unknown stat", "luck", "lte", 5],
  ["a stat that the record lacks", "hpLost", "lte", 5],
  ["a resource that the record lacks", "hp", "lte", 5],
  ["a card that was never witnessed", "witness.constructor.resolvedCount", "lte", 5],
  ["a property of every object", "toString", "is", "x"],
  ["a comparison of text", "outcome", "gte", "a"],
  ["an unknown operator", "turns", "lt", 5],
])("the evaluator fails closed on %s", (_, statId, operator, value) => {
  expect(evaluateFeat(feat("x", { statId, operator, value }), contextOf({ turns: 1 }))).toBe(false);
});

test("a feat with no conditions is never earned", () => {
  expect(evaluateFeat(feat("x"), contextOf({}))).toBe(false);
});

test("over random play, the counters agree with the states that the run passed through", () => {
  for (let seed = 0; seed < 60; seed++) {
    const steps = [...randomPlay(everything, seed)];
    const { counters } = accumulate(steps.flatMap(({ before, events }) => playerEvents(everything, before, events)));
    const taken = (type) => steps.filter(({ action }) => action.type === type).length;
    expect(counters).toMatchObject({ cardsPlayed: taken("PlayCard"), hazardsDiscarded: taken("DiscardHazard") });
    expect(counters.heatGained - counters.heatSpent).toBe(steps.at(-1).after.heat - steps[0].before.heat);
    expect(counters.mostPlaysInATurn).toBe(Math.max(...steps.map(({ after }) => after.playsThisTurn)));
  }
});

test("a lost profile is rebuilt from its runs, with its feats, its progress toward others, and all its fragments", () => {
  const feats = [
    feat("win", WON),
    feat("runner", { statId: `witness.${DRIFT}.discardedCount`, operator: "gte", value: 9 }),
  ];
  const fled = endedRun({ position: { hand: [DRIFT] }, actions: [discard(DRIFT)] });
  const runs = [ending("won"), fled, ending("lost"), fled, ending("won", { depth: 1 })];
  const results = series(runs, feats);
  const rebuilt = rebuildProfile(
    results.map(({ record }, index) => ({ record, witness: accumulate(runs[index].log).witness, feats })),
  );
  expect(rebuilt).toEqual(results.at(-1).profile);
  expect(rebuilt).toMatchObject({ fragments: 7, featBests: { runner: 2 } });
});
