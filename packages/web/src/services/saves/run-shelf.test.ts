import { expect, spyOn, test } from "bun:test";
import { advance, DEFAULT_RUN_MODIFIERS, listActions, Random, seedStream } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { exported, freshProfileEach, open, said } from "../../../../../tools/release/each-profile.ts";
import { deal, Run } from "../run/run.ts";
import { joinRun } from "./run-shelf.ts";
import { parseSaveFile } from "./save-file.ts";
import { suspendedOf } from "./storing.ts";

const entry = worldDataRegistry.get("fog-ferry-terminal");

freshProfileEach();

const stored = (saves) => saves.database.write([]);

/** With so much HP that random moves go on for long. */
function begin(saves, seed) {
  const info = { worldId: entry.id, worldName: entry.meta.name, seed, depth: 0, unlocks: [] };
  const dealt = deal(entry.world, info, DEFAULT_RUN_MODIFIERS);
  const run = new Run(entry.world, { ...dealt, state: { ...dealt.state, hp: 900, maxHp: 900 } });
  return saves.begin("main", entry, run);
}

function act(run, random) {
  const goesOn = (action) => advance(run.world, run.progress.state, action).state.status === "playing";
  expect(run.dispatch(random.pick(listActions(run.position.available).filter(goesOn)))).toBeNull();
}

async function played(count, seed = "test") {
  const saves = await open();
  const saved = begin(saves, seed);
  const random = new Random(seedStream(seed, "test"));
  for (let done = 0; done < count; done++) act(saved.run, random);
  await stored(saves);
  return { saves, saved };
}

test.each(["a", "b", "c"])(
  "after any actions, undos and hints, a reload finds the same run (seed %s)",
  async (seed) => {
    const random = new Random(seedStream(seed, "test"));
    let saves = await open();
    let undos = 0;
    begin(saves, seed);
    for (let step = 0; step < 39; step++) {
      const { run } = saves.runs.main;
      const roll = random.below(6);
      if (roll === 0) run.noteHint();
      else if (roll < 3 && run.position.canUndo) undos += Number(run.undo() === undefined);
      else act(run, random);
      await stored(saves);
      const { found } = await saves.database.all("current");
      expect(joinRun("main", found)).toEqual(suspendedOf(saves.runs.main));
      const pages = Math.max(1, Math.ceil(run.progress.story.actions.length / 4));
      expect(found.size, "no page is left behind").toBe(pages + 1);
      if (step % 13 !== 12) continue;
      saves = await open();
      expect(saves.runs.main.run.progress).toEqual(run.progress);
    }
    expect(undos).toBeGreaterThan(0);
  },
);

test("an action writes a head and one page, however long the run is", async () => {
  const { saves, saved } = await played(41);
  const puts = spyOn(IDBObjectStore.prototype, "put");
  act(saved.run, new Random(seedStream("one more", "test")));
  await stored(saves);
  const [[head, headKey], [page, pageKey], ...rest] = puts.mock.calls;
  expect([headKey, pageKey, rest]).toEqual(["main head", "main page 10", []]);
  expect([head.progress.story.log, page.actions.length]).toEqual([undefined, 2]);
});

test("a run that an earlier release stored whole opens, and its next action stores it in parts", async () => {
  const { saves, saved } = await played(9);
  const gone = (await saves.database.keys("current")).map((key) => ({ store: "current", key, value: undefined }));
  await saves.database.write([...gone, { store: "current", key: "main", value: suspendedOf(saved) }]);
  const upgraded = await open();
  const { run } = upgraded.runs.main;
  expect([run.progress, said(upgraded)]).toEqual([saved.run.progress, ""]);
  run.noteHint();
  await stored(upgraded);
  expect(await upgraded.database.keys("current")).toEqual(["main head", "main page 0", "main page 1", "main page 2"]);
  expect((await open()).runs.main.run.progress).toEqual(run.progress);
});

test("if an earlier release has begun a run since, that goes on, and the other is kept in Save data", async () => {
  const later = suspendedOf((await played(2, "later")).saved);
  const { saves, saved } = await played(9);
  await saves.database.write([{ store: "current", key: "main", value: later }]);
  expect(said(await open())).toContain("An earlier version of the game replaced your suspended run");
  const again = await open();
  expect([again.runs.main.run.progress, said(again)]).toEqual([later.progress, ""]);
  expect(Object.values((await exported(again)).kept).map(({ text }) => JSON.parse(text))).toEqual([suspendedOf(saved)]);
});

test("a save file has a run whole, and one that has it in parts is imported too", async () => {
  const { saves, saved } = await played(9);
  const file = await exported(saves);
  expect(file.current).toEqual({ profile: saves.profile, main: suspendedOf(saved) });
  const parts = Object.fromEntries((await saves.database.all("current")).found);
  const parsed = await parseSaveFile(
    new Blob([JSON.stringify({ ...file, current: { profile: saves.profile, ...parts } })]),
  );
  expect(parsed.faults).toEqual([]);
  expect(parsed.changes).toContainEqual({ store: "current", key: "main", value: suspendedOf(saved) });
});

test.each([
  ["main page 1", undefined],
  ["main page 2", "cut sh"],
  ["main head", undefined],
])("with %s as %p, the game says so, and keeps the other parts in Save data", async (key, value) => {
  const { saves } = await played(9);
  await saves.database.write([{ store: "current", key, value }]);
  const parts = Object.fromEntries((await saves.database.all("current")).found);
  const again = await open();
  expect([again.runs.main, await again.database.keys("current")]).toEqual([undefined, []]);
  expect(said(again)).toContain("could not be read");
  expect(Object.values((await exported(again)).kept).map(({ text }) => JSON.parse(text))).toEqual([parts]);
});

test("a run that ends, or is replaced, leaves no record of its story", async () => {
  const { saves } = await played(9);
  const saved = begin(saves, "next");
  await stored(saves);
  expect(await saves.database.keys("current")).toEqual(["main head", "main page 0"]);
  await saves.finish(saved);
  expect((await saves.database.keys("current")).filter((key) => key !== "profile")).toEqual([]);
});
