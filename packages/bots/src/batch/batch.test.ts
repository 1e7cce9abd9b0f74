import { expect, setDefaultTimeout, test } from "bun:test";
import { checkWorld, DEFAULT_RUN_MODIFIERS, hasErrors, toolHazards } from "@walkers-wake/engine";
import { buildWorld } from "@walkers-wake/worlds";
import * as fc from "fast-check";
import { everything, whiteout } from "../../../engine/test/worlds.ts";
import { addTally, BOTS, playBatch, playRun, rewardsOf, seedOf, summarize, withoutRewards } from "../index.ts";
import { changeInterval, rateInterval } from "./interval.ts";

setDefaultTimeout(60_000);

const batch = { world: whiteout, bot: "random", seed: "batch" };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("a batch gives the same figures wherever it is cut, and in whichever order the parts are added", () => {
  const whole = summarize(whiteout, playBatch(batch, 0, 12));
  fc.assert(
    fc.property(fc.nat(12), (cut) => {
      const tally = playBatch(batch, cut, 12);
      addTally(tally, playBatch(batch, 0, cut));
      expect(summarize(whiteout, tally)).toEqual(whole);
    }),
    { seed: 1, numRuns: 6 },
  );
});

test("the figures are those of the runs", () => {
  const runs = Array.from({ length: 30 }, (_, place) => playRun(whiteout, BOTS.random, seedOf(batch, place)));
  const summary = summarize(whiteout, playBatch(batch, 0, 30));
  const actions = runs.flatMap((run) => run.actions);
  const taken = (type) => actions.filter((action) => action.type === type).length;
  expect(summary.actions).toBe(actions.length);
  expect(summary.meanTurns).toBe(sum(runs.map(({ state }) => state.turn)) / 30);
  expect(sum(summary.cards.map(({ played }) => played))).toBe(taken("PlayCard"));
  expect(sum(summary.cards.map(({ discarded }) => discarded))).toBe(taken("DiscardHazard"));
  expect(sum(summary.turns.map(({ lost }) => lost))).toBe(30 - summary.wins);
  for (const { cause, act, count } of summary.losses) {
    expect(count).toBe(runs.filter(({ state }) => state.lostTo === cause && state.act === act - 1).length);
  }
  const card = (id) => summary.cards.find((figures) => figures.id === id);
  expect(card("Ice Scraper").gained).toBe(card("Maintenance Closet").cleared);
  expect(card("Ice Scraper").gained).toBeGreaterThan(0);
});

test("each card of a boon counts as offered, and as taken only if it was picked", () => {
  const boons = { ...batch, world: everything };
  const asked = Array.from({ length: 40 }, (_, place) => playRun(everything, BOTS.random, seedOf(boons, place)))
    .flatMap(({ events }) => events)
    .flatMap(({ choice }) => choice?.offer ?? []);
  const { cards } = summarize(everything, playBatch(boons, 0, 40));
  for (const { id, offered } of cards) expect(offered).toBe(asked.filter((each) => each === id).length);
  // Nothing but a boon gives these.
  const picked = cards.filter(({ id }) => ["Broom", "Sickle", "Shears", "Rope"].includes(id));
  expect(picked.map(({ taken }) => taken)).toEqual(picked.map(({ gained }) => gained));
  expect(sum(picked.map(({ taken }) => taken))).toBeWithin(1, sum(picked.map(({ offered }) => offered)));
});

test("a world's rewards are what it offers and gives, but not its junk or the way out", () => {
  const { offered, given } = rewardsOf(buildWorld("laundromat-in-bloom"));
  expect([offered.size, offered.has("Bleach"), [...given]]).toEqual([8, true, []]);
  expect([rewardsOf(whiteout).offered.size, rewardsOf(whiteout).given.size]).toEqual([0, 5]);
});

test("a batch plays with its modifiers", () => {
  const lit = { ...DEFAULT_RUN_MODIFIERS, extraStartLight: 50 };
  const aims = (modifiers) => playBatch({ ...batch, world: everything, modifiers }, 0, 300).get("cleared:Abyss") ?? 0;
  expect(aims(lit)).toBeGreaterThan(aims(undefined));
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])("the 95%% interval of %d in %d is Wilson's", (hits, trials, low, high) => {
  expect(rateInterval(hits, trials)).toEqual({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

test("the 95% interval of a paired change is Agresti and Min's", () => {
  expect(changeInterval(30, 10, 100)).toEqual({ low: expect.closeTo(0.0791, 3), high: expect.closeTo(0.3131, 3) });
  expect(changeInterval(0, 0, 8)).toEqual({ low: expect.closeTo(-0.196, 3), high: expect.closeTo(0.196, 3) });
});

test("without rewards, hazards give no cards but keep their other effects, their penalties and the way out", () => {
  const world = withoutRewards(everything);
  const { templates } = world;
  expect(templates["Maintenance Closet"].onCleared).toEqual({ kind: "None" });
  expect(templates.Lurker.onCleared).toEqual({ kind: "Sequence", steps: [{ kind: "GainLight", amount: 1 }] });
  expect(templates.Skulker.onPartialClear).toEqual({ kind: "GainCard", template: "Puffball" });
  expect(templates["The Walker"]).toEqual(everything.templates["The Walker"]);
  expect(hasErrors(checkWorld(world))).toBe(false);
});

test("a kit or a boon is an offer of tools, and a single card is not", () => {
  expect([...toolHazards(everything)].sort()).toEqual(["Crate", "Lurker", "Maintenance Closet"]);
});
