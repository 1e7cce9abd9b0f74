import { expect, setDefaultTimeout, spyOn, test } from "bun:test";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { readPackage } from "@walkers-wake/worlds/package";
import { exported, freshProfileEach, open } from "../../../../../tools/release/each-profile.ts";
import { freshProfile } from "../../../../../tools/release/profile.ts";
import { templateFiles } from "../../../../worlds/test/packages.ts";
import { RELEASES, restoreDatabase } from "../../../test/fixtures.ts";
import { edition, newJourney, wanderOn } from "../../../test/journeys.ts";
import { toMod } from "../mods/read.ts";
import { importSaves } from "../saves/import.ts";
import { parseSaveFile } from "../saves/save-file.ts";
import { editionOf } from "./edition.ts";
import { Journey } from "./journey.ts";
import { Journeys } from "./journeys.ts";

setDefaultTimeout(60_000);

freshProfileEach();

const reopen = async (slot = "journey", registry) => Journeys.of(await open(registry)).open(slot);
const fileOf = (save) => parseSaveFile(new Blob([JSON.stringify(save)]));

async function play(saves, moves, { slot = "journey", seed = "test", from = edition } = {}) {
  const saved = Journeys.of(saves).begin(slot, from, newJourney(seed, from));
  Array.from(wanderOn(saved.journey, moves));
  await saved.ended;
  await saves.database.write([]);
  return saved;
}

test("after any action or undo, it comes back as it was, with its undo and its hints", async () => {
  const saves = await open();
  const { journey } = await play(saves, 0);
  journey.noteHint();
  for (const count of wanderOn(journey, 20)) {
    if (count % 2 === 0) journey.undo();
    await saves.database.write([]);
    const back = (await reopen()).journey;
    expect([back.state, back.log, back.canUndo]).toEqual([journey.state, journey.log, journey.canUndo]);
  }
});

test("an action writes the position and at most one short page, however long the Journey is", async () => {
  const saves = await open();
  // Random play may die early, and this needs more than a page of actions.
  const seed = Array.from({ length: 50 }, (_, n) => `long ${n}`).find(
    (each) => [...wanderOn(newJourney(each))].length > 64,
  );
  const { journey } = await play(saves, 0, { seed });
  const write = spyOn(saves.database, "write");
  const extras = [];
  for (const _ of wanderOn(journey))
    extras.push(JSON.stringify(write.mock.lastCall).length - JSON.stringify(journey.state).length);
  expect(extras.length).toBeGreaterThan(32);
  expect(Math.max(...extras)).toBeLessThan(1200);
});

test("it lies beside a released game's run, and beside a practice Journey", async () => {
  await restoreDatabase(RELEASES.find(({ name }) => name === "4aa4924").dump);
  const saves = await open();
  await saves.mods.dropUnheld();
  const main = await play(saves, 8);
  const practice = await play(saves, 9, { slot: "practice journey", seed: "other" });
  const next = await open();
  expect(next.runs.main.run.progress).toEqual(saves.runs.main.run.progress);
  expect((await reopen()).journey.state).toEqual(main.journey.state);
  expect((await reopen("practice journey")).journey.state).toEqual(practice.journey.state);
  expect(await Journeys.of(saves).finish(practice)).toBeNull();
  expect(saves.profile).toEqual(next.profile);
});

test("it outlives the removal of a mod in its pool, and the retuning of every world", async () => {
  const saves = await open();
  const mod = toMod(readPackage(templateFiles()).value);
  await saves.mods.install(mod);
  const from = editionOf(saves.mods.registry, [mod.entry.id]);
  const { journey } = await play(saves, 10, { from });
  await saves.mods.remove(mod.entry.id);
  const retuned = [...worldDataRegistry].map(([id, entry]) => [
    id,
    { ...entry, world: { ...entry.world, startHeat: 9 } },
  ]);
  const back = await reopen("journey", new Map(retuned));
  expect(back.edition.atlas).toEqual(from.atlas);
  expect(back.edition.entries.get(mod.entry.id).meta.name).toBe(mod.entry.meta.name);
  expect([back.journey.state, back.journey.log]).toEqual([journey.state, journey.log]);
});

test("one that ends is counted once, leaves nothing suspended, and can be played through again", async () => {
  const saves = await open();
  const saved = await play(saves, 5000);
  await Journeys.of(saves).finish(saved);
  const next = await open();
  expect([next.profile.journeys.count, Object.keys((await exported(next)).current)]).toEqual([1, ["profile"]]);
  expect(await Journeys.of(next).history(1, 5)).toMatchObject([{ id: 1, seed: "test", outcome: "lost" }]);
  const { edition: found, recording } = await Journeys.of(next).replay(1);
  expect(Journey.from(found.atlas, recording).state).toEqual(saved.journey.state);
  await next.database.write([{ store: "current", key: "profile", value: undefined }]);
  expect((await open()).profile.journeys, "a lost profile counts it again").toEqual(next.profile.journeys);
});

test("finished and suspended Journeys travel in the exported save", async () => {
  const saves = await open();
  await play(saves, 5000);
  const { journey } = await play(saves, 20, { seed: "second" });
  const save = await exported(await open());
  using _ = freshProfile();
  const file = await fileOf(save);
  expect([file.faults, file.journey]).toEqual([[], saves.journeys.caption("journey")]);
  await importSaves(await open(), file);
  expect((await reopen()).journey.log).toEqual(journey.log);
  expect({ ...(await exported(await open())), kept: {} }).toEqual(save);
  save.current.journey.state.pack = ["No Such Card"];
  expect((await fileOf(save)).faults).toEqual(["A suspended Journey cannot be read."]);
});

test("with a page of actions damaged it goes on from its position, and with its head damaged it is kept", async () => {
  const saves = await open();
  const { journey } = await play(saves, 10);
  await saves.database.write([{ store: "current", key: "journey page 0", value: "junk" }]);
  expect((await reopen()).journey.view).toEqual(journey.view);
  await saves.database.write([{ store: "current", key: "journey", value: { caption: 4 } }]);
  const next = await open();
  expect(await Journeys.of(next).open("journey")).toBeNull();
  const { current, kept } = await exported(next);
  expect([Object.keys(current), Object.keys(kept).length, next.notices.length]).toEqual([["profile"], 1, 1]);
});

test("what storage refused is stored with the next write, and a stale tab stores nothing", async () => {
  const saves = await open();
  const { journey } = await play(saves, 5);
  const stale = await reopen();
  const put = spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  Array.from(wanderOn(journey, 14));
  await saves.database.write([]);
  expect(saves.database.trouble).toBe("failing");
  put.mockRestore();
  await saves.database.write([]);
  Array.from(wanderOn(stale.journey, 1));
  expect((await reopen()).journey.log).toEqual(journey.log);
});
