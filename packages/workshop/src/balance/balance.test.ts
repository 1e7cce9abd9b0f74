import { afterEach, beforeEach, expect, jest, test } from "bun:test";
import { endingOf, playBatch, summarize } from "@walkers-wake/bots";
import { SMALL } from "../../test/drafts.ts";
import { check } from "../draft/check.ts";
import { CARDS, META, withField } from "../draft/files.ts";
import { withId } from "../draft/ids.ts";
import { Balance, FEWEST_RUNS, PATIENCE, RUNS } from "./balance.ts";
import { rulesOf } from "./rules.ts";
import { figureOf, progressOf, verdictOf } from "./words.ts";

const edited = (path, value, file = CARDS) => check(withField(SMALL, file, path, value)).value;
const FIRST = check(SMALL).value;

function costing(cost) {
  const { world } = FIRST.entry;
  const templates = { ...world.templates, Puddle: { ...world.templates.Puddle, cost } };
  return { ...FIRST, entry: { ...FIRST.entry, world: { ...world, templates } } };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A balance whose workers play only when they are told to. */
function bench(world = FIRST) {
  const [jobs, live] = [[], new Set()];
  const balance = new Balance((order, onEnding) => {
    const job = { ...order, next: order.from, onEnding };
    jobs.push(job);
    live.add(job);
    return () => live.delete(job);
  });
  balance.setSeen(true);
  balance.follow(world);
  const play = (runs, ending = (_, place) => ({ place, result: "won", hash: "same" })) => {
    for (let run = 0; run < runs; run++)
      for (const job of [...live]) if (job.next < job.to) job.onEnding(ending(job.batch, job.next++));
  };
  return { balance, jobs, live, play };
}

test("nothing is played until a rule is edited, or the figures are asked for", () => {
  const { balance, live } = bench();
  balance.follow(edited(["name"], "Another Name", META));
  balance.follow(edited(["cardTemplates", "Puddle", "insetKey"], "bucket"));
  expect([live.size, balance.isEdited]).toEqual([0, false]);
  balance.want();
  expect(live.size).toBe(1);
});

test("what no run can meet is no edit, until one can", () => {
  const { balance } = bench();
  let files = withField(SMALL, CARDS, ["cardTemplates", "Boiler"], { kind: "world", cost: 3 });
  files = withField(withId(files, "other"), CARDS, ["counters"], { Steam: { help: "Steam" } });
  balance.follow(check(files).value);
  expect(balance.isEdited).toBe(false);
  balance.follow(check(withField(files, CARDS, ["threat"], "Boiler")).value);
  expect(balance.isEdited).toBe(true);
  const paying = withField(files, CARDS, ["cardTemplates", "Bucket", "pays"], { Steam: 1 });
  const [poor, rich] = [0, 5].map(
    (start) => check(withField(paying, CARDS, ["counters", "Steam", "start"], start)).value,
  );
  expect(rulesOf(poor)).not.toBe(rulesOf(rich));
});

test("a change whose interval holds 0 is given no number", () => {
  const { balance, play } = bench();
  balance.follow(costing(9));
  const ending = ({ world }, place) => ({ place, result: world !== FIRST.entry.world && place === 0 ? "hp" : "won" });
  play(FEWEST_RUNS, ending);
  expect([balance.comparison.change.toFixed(1), figureOf(balance).value]).toEqual(["-0.1", "No clear change yet"]);
  play(RUNS, ending);
  expect(figureOf(balance).value).toBe("No clear change");
});

test("the figures are those of wake sim, on the same seeds before and after", () => {
  const { balance, jobs, play } = bench();
  balance.follow(edited(["rules"], { triggers: [{ on: "turnEnd", effect: { kind: "Damage", amount: 2 } }] }));
  play(FEWEST_RUNS - 1, endingOf);
  expect(figureOf(balance)).toBeNull();
  play(3, endingOf);
  const [now, before] = jobs.map(({ batch }) => summarize(batch.world, playBatch(batch, 0, 12)).winRate);
  expect(now).toBeLessThan(before);
  expect(balance.comparison).toMatchObject({ runs: 12, winRateWithout: before, isSame: false });
  expect(balance.comparison.change).toBeCloseTo(now - before);
  expect(balance.endings.find(({ result }) => result === "hp").words).toMatch(/^Lost on turn \d+: .* took the last HP/);
}, 60_000);

test("the bots stop at the stated number of runs, give a verdict only then, and go on if asked", () => {
  const { balance, live, play } = bench();
  balance.follow(costing(9));
  const ending = ({ world }, place) => {
    const result = world !== FIRST.entry.world && place % 4 === 0 ? "hp" : "won";
    return { place, result, hash: result };
  };
  play(RUNS - 1, ending);
  expect([verdictOf(balance), live.size]).toEqual([null, 2]);
  play(5, ending);
  expect([balance.runs, live.size, verdictOf(balance)]).toEqual([RUNS, 0, "The world is harder for the bot."]);
  expect(figureOf(balance)).toEqual({ value: "-25.0", unit: "points", interval: "-29.1 to -20.6" });
  balance.playMore();
  expect([...live].map(({ from, to }) => [from, to])).toEqual(Array(2).fill([RUNS, 2 * RUNS]));
});

test("an edit that no run meets is called that", () => {
  const { balance, play } = bench();
  balance.follow(costing(9));
  play(RUNS);
  expect(verdictOf(balance)).toContain("just as before");
});

test.each([
  ["hidden", (balance, isOff) => balance.setSeen(!isOff)],
  ["paused", (balance, isOff) => balance.setPaused(isOff)],
])("no worker runs while it is %s, and no run is played twice", (_, turn) => {
  const { balance, live, play } = bench();
  balance.follow(costing(4));
  play(30);
  turn(balance, true);
  balance.follow(costing(5));
  expect(live.size).toBe(0);
  turn(balance, false);
  expect([...live].map(({ from }) => from)).toEqual([0, 30]);
});

test("another edit stops the last one's worker, and an undo has its figure at once", () => {
  const { balance, jobs, live, play } = bench();
  balance.follow(costing(4));
  play(20);
  balance.follow(costing(5));
  expect([live.has(jobs[0]), live.size, balance.runs]).toEqual([false, 2, 0]);
  balance.follow(costing(4));
  expect(balance.runs).toBe(20);
  for (let cost = 6; cost < 21; cost++) balance.follow(costing(cost));
  balance.follow(check(SMALL).value);
  expect([balance.isEdited, balance.runs]).toEqual([false, 20]);
});

test("Compare from here makes the present version the one before", () => {
  const { balance, live, play } = bench();
  balance.follow(costing(4));
  play(20);
  balance.pin();
  expect([live.size, figureOf(balance).value]).toEqual([1, "100.0%"]);
  balance.follow(costing(5));
  expect(balance.before.batch.world.templates.Puddle.cost).toBe(4);
});

test("a worker that fails stops both, until it is tried again", () => {
  const { balance, jobs, live, play } = bench();
  balance.follow(costing(4));
  play(3);
  jobs[0].onEnding(null);
  expect([live.size, progressOf(balance)]).toEqual([0, "The bots failed or got stuck after 3 runs"]);
  balance.retry();
  expect([...live].map(({ from }) => from)).toEqual([3, 3]);
});

test("a worker that finishes no run for a minute is stopped", () => {
  const { balance, live, play } = bench();
  balance.follow(costing(4));
  jest.advanceTimersByTime(PATIENCE - 1);
  play(1);
  jest.advanceTimersByTime(PATIENCE - 1);
  expect(live.size).toBe(2);
  jest.advanceTimersByTime(1);
  expect([live.size, balance.hasFailed]).toEqual([0, true]);
});

test("a run that loops is aborted, and one that never ends has stalled", () => {
  const endingIn = ({ entry }, bot) => endingOf({ world: entry.world, bot, seed: "s" }, 0);
  const more = { kind: "GainEnergy", amount: 1 };
  const triggers = [
    { on: "turnEnd", effect: more },
    { on: "rise", counter: "energy", effect: more },
  ];
  expect(endingIn(edited(["rules"], { triggers }), "flee")).toMatchObject({
    result: "aborted",
    words: expect.stringContaining("stopped"),
  });
  const world = { ...FIRST.entry.world, acts: FIRST.entry.world.acts.map(({ name }) => ({ name, cards: ["Puddle"] })) };
  const idle = { ...world, hasNoDoor: true, starterDeck: ["Bucket"], threat: "Puddle" };
  expect(endingIn({ entry: { world: idle } }, "flee")).toMatchObject({
    result: "stalled",
    words: expect.stringContaining("passed 80 turns"),
  });
});
