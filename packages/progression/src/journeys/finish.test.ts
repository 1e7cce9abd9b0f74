import { expect, setDefaultTimeout, test } from "bun:test";
import { readStored } from "@walkers-wake/engine";
import { DEFAULT_SETUP, guestOf } from "@walkers-wake/journey";
import { FEAT_CATALOG } from "../../../worlds/src/index.ts";
import { atlas, lost, wandered, won } from "../../test/journeys.ts";
import {
  finishJourney,
  JOURNEY_RECORD,
  journeySetupOf,
  NEW_PROFILE,
  PROFILE,
  recountJourneys,
  waresOfSet,
} from "../index.ts";

setDefaultTimeout(60_000);

const finish = (ended, profile = NEW_PROFILE) => finishJourney(profile, ended, FEAT_CATALOG);
const series = (all) => all.reduce((done, ended) => done.concat(finish(ended, done.at(-1)?.profile)), []);
const stored = (format, value) => readStored(format, JSON.parse(JSON.stringify(value))).value;

test("a win is recorded whole, and opens a depth and the first set", () => {
  const ended = won("a", { info: { hints: 2 } });
  const { record, profile, newWares, newDepth, fragments } = finish(ended);
  const { deck, pack, keepsakes, maxHp, route, turns } = ended.state;
  expect(record).toMatchObject({ id: 1, seed: "a", outcome: "won", lostAt: null, lostTo: null, hints: 2, depth: 0 });
  expect(record).toMatchObject({ deck, pack, keepsakes, maxHp, route, turns: turns.reduce((a, b) => a + b) });
  expect(record.feats).toContain("journey-home-again");
  expect([newDepth, newWares, profile.fragments]).toEqual([1, waresOfSet(atlas, 1), fragments]);
  expect([stored(JOURNEY_RECORD, record), stored(PROFILE, profile)]).toEqual([record, profile]);
});

test("a loss in the first world says where and to what, and still opens the first set", () => {
  const { record, newWares, newDepth } = finish(lost("a"));
  expect(record).toMatchObject({ outcome: "lost", lostAt: 1, lostTo: expect.stringMatching(/./) });
  expect([newDepth, newWares, record.feats[0]]).toEqual([null, waresOfSet(atlas, 1), "journey-out-the-door"]);
});

test("an abandoned Journey ends a streak and faces no world, and one left before its first counts for nothing", () => {
  const [, { record, profile }] = series([won("a"), lost("b", { most: 10 })]);
  expect(record).toMatchObject({ id: 2, outcome: "abandoned", lostAt: null, turnsByStage: [] });
  expect(profile.journeys).toMatchObject({ count: 2, streak: 0, bestStreak: 1, worldsFaced: 4 });
  expect(finish(lost("b", { most: 1 }))).toBeNull();
});

test("a feat pays once", () => {
  const [first, second] = series([won("a"), won("a")]);
  expect([first.fragments > 0, second.fragments, second.newFeats]).toEqual([true, 0, []]);
});

test("a Journey through an installed world earns and opens nothing, but one that only had it in the pool does", () => {
  const crossed = won("a").state.route[1].world;
  const through = finish(won("a", { info: { mods: [crossed] } }));
  expect(through).toMatchObject({ fragments: 0, newFeats: [], newWares: [], newDepth: null });
  expect([through.profile.journeys.count, through.profile.worlds[crossed].isMod]).toEqual([1, true]);
  expect(finish(won("a", { info: { mods: ["elsewhere"] } })).newDepth).toBe(1);
});

test("each deck has its figures and each stage its losses, with those through an installed world apart", () => {
  const setup = { ...DEFAULT_SETUP, decks: Object.keys(atlas.rules.decks).slice(0, 1) };
  const mods = won("a", { setup }).state.route.map(({ world }) => world);
  const done = series([lost("a", { setup }), won("a", { setup }), won("a", { setup, info: { mods } })]);
  const { byDeck, lostIn, modded, wins } = done[2].profile.journeys;
  expect(byDeck).toEqual({ [setup.decks[0]]: { journeys: 2, wins: 1, fewestTurns: done[1].record.turns } });
  expect([lostIn, modded, wins]).toEqual([{ 1: 1 }, { journeys: 1, wins: 1 }, 1]);
});

test("the daily Journey has a streak of its own", () => {
  const days = ["2028-01-01", "2028-01-02"].map((daily) => won("a", { info: { daily } }));
  const { profile } = series(days).at(-1);
  expect([profile.journeys.daily.streak, profile.daily]).toEqual([2, null]);
});

test("a world's own cards are counted in the Compendium, towards its feats too, and its runs are not", () => {
  const ended = wandered("b");
  const { profile, record } = finish(ended);
  const [{ world }] = record.route;
  const { witness, runs } = profile.worlds[world];
  expect([runs, profile.runs]).toEqual([0, 0]);
  expect(Object.keys(guestOf(atlas, world).world.templates)).toEqual(expect.arrayContaining(Object.keys(witness)));
  const conditions = [{ statId: "witness.Explore.seenCount", operator: "gte", value: witness.Explore.seenCount }];
  const feats = [
    { id: "counted", conditions, reward: { items: [] } },
    {
      id: "of-a-run",
      conditions: [...conditions, { statId: "turns", operator: "gte", value: 0 }],
      reward: { items: [] },
    },
  ];
  expect(finishJourney(NEW_PROFILE, ended, feats).record.feats.filter((id) => !id.startsWith("journey-"))).toEqual([
    "counted",
  ]);
});

test("all that was offered or carried is seen, and nothing that is locked", () => {
  const setup = journeySetupOf(NEW_PROFILE, atlas, 0);
  for (let seed = 0; seed < 10; seed++) {
    const ended = wandered(`seen ${seed}`, { setup });
    const { seen, scenes } = finish(ended).profile.journeys;
    const offered = ended.steps.flatMap(({ state: { question } }) =>
      question?.kind === "offer" ? question.options : [],
    );
    const omens = ended.state.route.flatMap((door) => door.omens);
    expect(seen).toEqual(expect.arrayContaining([...offered, ...omens, ...ended.state.keepsakes]));
    expect([seen.filter((id) => setup.locked.includes(id) || id.endsWith("+")), scenes]).toEqual([
      [],
      [...new Set(ended.state.met)],
    ]);
  }
});

test("a lost profile has its Journeys counted again from their records", () => {
  const results = series([won("a"), lost("b"), won("c", { setup: { ...DEFAULT_SETUP, depth: 1 } })]);
  const records = results.map(({ record }) => record);
  const { journeys, feats, fragments } = results.at(-1).profile;
  expect(recountJourneys(NEW_PROFILE, records, FEAT_CATALOG)).toMatchObject({ journeys, feats, fragments });
});

test("a released profile keeps all that it had, before and after a Journey", async () => {
  const { profile: released } = (
    await Bun.file(`${import.meta.dir}/../../../web/test/released/4aa4924/exported.save`).json()
  ).current;
  const profile = readStored(PROFILE, released).value;
  expect(profile).toEqual({ ...released, formatVersion: profile.formatVersion, journeys: NEW_PROFILE.journeys });
  const withDeck = readStored(PROFILE, { ...released, owned: ["deck-sweeper"] }).value;
  expect(journeySetupOf(withDeck, atlas, 0).decks).toContain("sweeper");

  const after = finish(won("a"), profile);
  const { runs, streak, bestStreak, owned, active, daily, feats } = released;
  expect(after.profile).toMatchObject({ runs, streak, bestStreak, owned, active, daily, feats });
  expect(after.profile.fragments).toBe(released.fragments + after.fragments);
  for (const [id, { witness, ...rest }] of Object.entries(released.worlds)) {
    expect(after.profile.worlds[id]).toMatchObject(rest);
    for (const [card, { seenCount }] of Object.entries(witness))
      expect(after.profile.worlds[id].witness[card].seenCount).toBeGreaterThanOrEqual(seenCount);
  }
});
