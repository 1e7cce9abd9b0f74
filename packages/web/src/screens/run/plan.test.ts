import { expect, test } from "bun:test";
import { normalizeSeed } from "@walkers-wake/engine";
import { NEW_PROFILE } from "@walkers-wake/progression";
import { worldDataRegistry } from "@walkers-wake/worlds";
import * as fc from "fast-check";
import { placeOfRun } from "../../services/route/address.ts";
import { planDailyRun, planLinkedRun } from "./plan.ts";

const [WORLD, TODAY] = ["magpie-motel", "2027-03-04"];
const playing = (info) => ({ slot: "main", run: { info: { worldId: WORLD, depth: 0, ...info } } });

function situation(query, { main, runs = 0, ...visit }) {
  const { search } = new URL(`https://example.test/?${query}`);
  const saves = { profile: { ...NEW_PROFILE, runs }, runs: { main } };
  return { visit: { search, ...visit }, registry: worldDataRegistry, saves, today: TODAY };
}

const open = (query, more) => planLinkedRun(situation(query, { wish: "link", ...more }), WORLD);
const seeds = fc.oneof(fc.string({ unit: "grapheme" }), fc.string(), fc.stringMatching(/^[a-z]{1,7}[.*_)!"']{1,3}$/));

test("any link that this release or the first writes for a typed seed deals that seed at once", () => {
  const deals = (text) => {
    const seed = normalizeSeed(text);
    fc.pre(seed !== "");
    for (const query of [placeOfRun({ worldId: WORLD, seed, depth: 0 }), new URLSearchParams({ world: WORLD, seed })])
      expect(open(query)).toMatchObject({ to: "start", request: { seed } });
  };
  fc.assert(fc.property(seeds, deals), { seed: 1, numRuns: 400 });
});

test.each([
  ["x).", "x"],
  ["x,", "x"],
  ["k3m9xw2p.", "k3m9xw2p"],
  ["k3m9xw2p”", "k3m9xw2p"],
])("a link that ends in seed=%s offers that seed and %s", (seed, otherSeed) =>
  expect(open(`world=${WORLD}&seed=${seed}`)).toMatchObject({ to: "pickSeed", request: { seed }, otherSeed }),
);

test("punctuation that does not end the link is the seed's own", () =>
  expect(open(`seed=x).&world=${WORLD}`)).toMatchObject({ to: "start", request: { seed: "x)." } }));

test("a visit with no wish starts nothing", () => {
  const states = fc.record({
    main: fc.constantFrom(undefined, playing({ seed: "a" }), playing({ seed: "b", daily: TODAY })),
    runs: fc.nat(2),
    run: fc.constantFrom(undefined, 1, 2, 3),
  });
  const startsNothing = (seed, state) => {
    expect(open(`world=${WORLD}&seed=${seed}`, { ...state, wish: undefined }).to).not.toBe("start");
    expect(planDailyRun(situation(`daily=${TODAY}`, state), TODAY).to).not.toBe("start");
  };
  fc.assert(fc.property(fc.constantFrom("a", "b", ""), states, startsNothing), { seed: 1 });
});

test("the entry of a run that has ended leads to its summary, even with that seed in progress again", () =>
  expect(open(`world=${WORLD}&seed=a`, { wish: undefined, run: 2, runs: 2, main: playing({ seed: "a" }) })).toEqual({
    to: "leave",
    place: "summary=2",
  }));

test("agreeing to abandon one run is no licence to abandon a later one", () => {
  const wish = { worldId: WORLD, seed: "b", depth: 0, replaces: 1 };
  const plans = [0, 1].map((runs) => open("", { wish, runs, main: playing({ seed: "a" }) }).to);
  expect(plans).toEqual(["start", "confirm"]);
});

test("today's daily seed leads to the daily run, and yesterday's daily cannot be started", () => {
  expect(open(`world=${WORLD}&seed=daily-${TODAY}-1`)).toEqual({ to: "leave", place: "daily" });
  const wish = { worldId: WORLD, seed: "a", depth: 0, daily: "2027-03-03" };
  expect(planDailyRun(situation("", { wish }), wish.daily)).toMatchObject({ to: "leave", place: "daily" });
});
