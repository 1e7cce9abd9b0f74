import { expect, mock, spyOn, test } from "bun:test";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { forceCloseDatabase } from "fake-indexeddb";
import { exported, freshProfileEach, open, said } from "../../../../../tools/release/each-profile.ts";
import { RELEASES, restoreDatabase } from "../../../test/fixtures.ts";
import { deal, Run } from "../run/run.ts";
import { exportSaves } from "./export.ts";
import { importSaves } from "./import.ts";
import { PATIENCE } from "./patience.ts";
import { parseSaveFile } from "./save-file.ts";

const released = RELEASES.find(({ name }) => name === "4aa4924");
const SAVE = await Bun.file(released.save).json();
const entry = worldDataRegistry.get("whiteout-parking-garage");

freshProfileEach();

const turnOf = (saves) => saves.runs.main.run.position.view.turn;

/** The released database, once its mod's files have been moved. */
async function restore() {
  await restoreDatabase(released.dump);
  const saves = await open();
  await saves.mods.dropUnheld();
  return saves;
}

async function begin() {
  const saves = await open();
  const info = { worldId: entry.id, worldName: entry.meta.name, seed: "test", depth: 0, unlocks: [] };
  saves.begin("main", entry, new Run(entry.world, deal(entry.world, info, DEFAULT_RUN_MODIFIERS)));
  await saves.database.write([]);
  return saves;
}

async function endTurn(saves) {
  expect(saves.runs.main.run.dispatch({ type: "EndTurn" })).toBeNull();
  await saves.database.write([]);
}

/** Gives a function that closes every connection, as iOS does. */
function watchConnections() {
  const opened = spyOn(indexedDB, "open");
  return () => {
    for (const { value } of opened.mock.results) if (value?.result) forceCloseDatabase(value.result);
    return opened;
  };
}

function failReads(isLost) {
  const { get } = IDBObjectStore.prototype;
  return spyOn(IDBObjectStore.prototype, "get").mockImplementation(function (key) {
    if (isLost(`${this.name} ${key}`)) throw new DOMException("Lost", "NotReadableError");
    return get.call(this, key);
  });
}

const deny = () => {
  throw new DOMException("Denied", "UnknownError");
};

test("a closed connection opens again, to save and to export", async () => {
  const close = watchConnections();
  const saves = await begin();
  close();
  await endTurn(saves);
  close();
  expect([saves.database.trouble, (await exportSaves(saves)).isWhole]).toEqual([null, true]);
  expect(turnOf(await open())).toBe(2);
});

test("if it cannot open again, export has the run, and a reload has it too", async () => {
  const close = watchConnections();
  const saves = await begin();
  const opening = close().mockImplementation(deny);
  await endTurn(saves);
  const { text, isWhole } = await exportSaves(saves);
  expect([saves.database.trouble, isWhole]).toEqual(["failing", false]);
  expect(await parseSaveFile(new Blob([text]))).toMatchObject({ suspended: entry.meta.name, faults: [] });
  window.dispatchEvent(new Event("pagehide"));
  opening.mockRestore();
  expect(turnOf(await open())).toBe(2);
});

test("a page that opens its connection again after another has saved overwrites nothing, and exports the later save", async () => {
  const close = watchConnections();
  const stale = await begin();
  close();
  const other = await open();
  await endTurn(other);
  await endTurn(other);
  expect((await exported(stale)).current.main.progress.state.turn).toBe(3);
  await endTurn(stale);
  expect([stale.database.trouble, turnOf(await open())]).toEqual(["stale", 3]);
  expect((await exported(stale)).current.main.progress.state.turn).toBe(2);
});

test("if the browser clears the database during play, the profile and the run are stored again", async () => {
  const close = watchConnections();
  const saves = await begin();
  saves.setProfile({ ...saves.profile, fragments: 12 });
  await saves.database.write([]);
  close();
  await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("walkers-wake"), { onsuccess }));
  await endTurn(saves);
  await saves.database.write([]);
  const again = await open();
  expect([again.profile.fragments, turnOf(again), await again.database.keys("worlds")]).toEqual([
    12,
    2,
    [expect.any(String)],
  ]);
});

test.each([
  ["the database cannot be opened", () => spyOn(indexedDB, "open").mockImplementation(deny)],
  ["the profile cannot be read", () => failReads((name) => name === "current profile")],
  [
    "the database never answers",
    () => {
      const wait = setTimeout;
      spyOn(globalThis, "setTimeout").mockImplementation((job, delay) => wait(job, delay === PATIENCE ? 0 : delay));
      spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
    },
  ],
])("when %s, the game starts, and never writes over the save", async (_, fail) => {
  await restore();
  fail();
  const saves = await open();
  expect(saves.database.trouble).toBe("unread");
  mock.restore();
  expect((await exported(saves)).current).toEqual(SAVE.current);
  saves.setProfile({ ...saves.profile, fragments: 1 });
  await saves.database.write([]);
  expect((await open()).profile).toMatchObject({ runs: 13, fragments: SAVE.current.profile.fragments });
});

test("a suspended run that cannot be read does not stop the start or the export, and is there when it can be", async () => {
  await restore();
  const reads = failReads((name) => name === "current main");
  const saves = await open();
  expect([saves.database.trouble, Object.keys(saves.runs)]).toEqual([null, ["practice"]]);
  expect(said(saves)).toContain("Your suspended run could not be read");
  expect((await exported(saves)).records).toEqual(SAVE.records);
  reads.mockRestore();
  expect(turnOf(await open())).toBe(2);
});

test.each([
  ["a mod's picture", /^mods .*puddle.webp$/, 1, []],
  ["a mod's rules", /^mods .*cards.json$/, 0, [expect.stringContaining("The mod “my-world” is not valid")]],
  ["a replay", /^replays 7$/, 1, []],
])("losing %s stops neither export nor import", async (_, lost, mods, faults) => {
  const saves = await restore();
  failReads((name) => lost.test(name));
  const { text, isWhole } = await exportSaves(saves);
  const file = await parseSaveFile(new Blob([text]));
  expect([isWhole, file.faults]).toEqual([false, faults]);
  await importSaves(saves, file);
  const again = await open();
  expect([again.profile.runs, again.mods.installed.length]).toEqual([13, mods]);
  expect(said(again)).toContain("Your save was imported, with 13 runs");
  expect(said(await open())).not.toContain("imported");
});

test("a released mod with a lost Blob still plays, and is exported with its other files", async () => {
  await restoreDatabase(released.dump);
  const { arrayBuffer } = Blob.prototype;
  spyOn(Blob.prototype, "arrayBuffer").mockImplementation(async function () {
    return this.type === "image/webp" ? deny() : arrayBuffer.call(this);
  });
  const saves = await open();
  const { "assets/puddle.webp": _, ...rest } = SAVE.mods["my-world"];
  expect([saves.mods.registry.has("my-world"), (await exported(saves)).mods]).toEqual([true, { "my-world": rest }]);
});

test("an import that does not fit changes nothing, and play is still saved", async () => {
  const saves = await begin();
  const puts = spyOn(IDBObjectStore.prototype, "put").mockImplementation(deny);
  await expect(importSaves(saves, await parseSaveFile(Bun.file(released.save)))).rejects.toThrow("nothing was changed");
  puts.mockRestore();
  await endTurn(saves);
  const again = await open();
  expect([again.profile.runs, turnOf(again), said(again)]).toEqual([0, 2, ""]);
});

test.each([
  ["damaged", { runs: "many" }],
  ["gone", undefined],
])("a profile that is %s is rebuilt with its progress toward every feat", async (_, value) => {
  const { database, profile: before } = await restore();
  await database.write([{ store: "current", key: "profile", value }]);
  const saves = await open();
  expect(said(saves)).toContain("rebuilt");
  // The fixture has bought one Blessing, for 20.
  expect(saves.profile).toEqual({ ...before, owned: [], active: [], fragments: before.fragments + 20 });
});

test("that a run's world has changed is said until it is dismissed, and again after another change", async () => {
  await begin();
  const retuned = (startHeat) => new Map([[entry.id, { ...entry, world: { ...entry.world, startHeat } }]]);
  expect(said(await open(retuned(40)))).toContain("has changed");
  const saves = await open(retuned(40));
  expect(said(saves)).toContain("has changed");
  saves.dismissNotices();
  expect(said(await open(retuned(40)))).toBe("");
  expect(said(await open(retuned(41)))).toContain("has changed");
});

test("the page that made an import cannot write its old save over it", async () => {
  const saves = await begin();
  await importSaves(saves, await parseSaveFile(Bun.file(released.save)));
  saves.setProfile(saves.profile);
  await saves.database.write([]);
  expect((await open()).profile.runs).toBe(13);
});
