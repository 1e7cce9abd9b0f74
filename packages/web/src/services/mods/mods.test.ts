import { expect, test } from "bun:test";
import { finishRun, isDeck, NEW_PROFILE, rebuildProfile, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { readPackage } from "@walkers-wake/worlds/package";
import { endedRun } from "../../../../progression/test/runs.ts";
import { picture, templateFiles } from "../../../../worlds/test/packages.ts";
import { memoryDatabase } from "../../../test/database.ts";
import { featsOpenIn, loadoutIn } from "./entry.ts";
import { MOST_MOD_BYTES, Mods } from "./mods.ts";
import { loadModPicture } from "./pictures.ts";
import { toMod } from "./read.ts";
import { recordOf } from "./stored.ts";

const modWith = (worldId, change = () => {}, more = {}) =>
  toMod(
    readPackage(
      templateFiles((data) => {
        for (const part of ["cards", "meta", "theme"]) data[part].worldId = worldId;
        change(data.cards);
      }, more),
    ).value,
  );

const open = (database = memoryDatabase()) => Mods.open(database, worldDataRegistry);

function win(profile, entry) {
  const ended = endedRun();
  const info = { ...ended.info, worldId: entry.id, isMod: entry.isMod };
  return finishRun(
    profile,
    { ...ended, info, finalState: { ...ended.finalState, status: "won", hp: 10 } },
    featsOpenIn(entry),
  );
}

test("two mods may use the same card names and feat ids, and each keeps its own", async () => {
  const mods = await open();
  await mods.install(modWith("one"));
  await mods.install(modWith("two", (cards) => Object.assign(cards.cardTemplates.Puddle, { cost: 9 })));
  const [one, two] = ["one", "two"].map((id) => mods.registry.get(id));
  expect([one, two].map(({ world }) => world.templates.Puddle.cost)).toEqual([3, 9]);
  expect(win(win(NEW_PROFILE, one).profile, two).newFeats).toEqual(two.feats);
});

test("wins in mods bring no shipped feat nearer, even once the profile is rebuilt", () => {
  const [shipped] = worldDataRegistry.values();
  const { entry } = modWith("one");
  const records = [];
  let profile = NEW_PROFILE;
  for (let run = 0; run < 12; run++) {
    const finished = win(profile, entry);
    profile = finished.profile;
    records.push({ record: finished.record, witness: new Map(), feats: featsOpenIn(entry) });
  }
  expect([profile.fragments, profile.worlds.one.wins]).toEqual([0, 12]);
  for (const start of [profile, rebuildProfile(records)])
    expect(win(start, shipped).newFeats).toEqual(win(NEW_PROFILE, shipped).newFeats);
});

test("a deck from Destiny does not replace a world's own starter deck", () => {
  const active = [UNLOCK_CATALOG.find(isDeck).id];
  const profile = { ...NEW_PROFILE, owned: active, active };
  const own = modWith("one", (cards) => Object.assign(cards, { starterDeck: [{ templateId: "Bucket", count: 9 }] }));
  expect([loadoutIn(modWith("one").entry, profile), loadoutIn(own.entry, profile)]).toEqual([active, []]);
});

test("a stored mod that is damaged, or whose id is now a shipped world's, is set aside", async () => {
  const [id] = worldDataRegistry.keys();
  const mods = await open(
    memoryDatabase({
      mods: [
        ["one", recordOf(modWith("one"), "one/a/")],
        ["two", { formatVersion: 1 }],
        [id, recordOf(modWith(id), `${id}/a/`)],
      ],
    }),
  );
  expect([mods.installed.length, [...mods.unusable], mods.registry.get(id)]).toEqual([
    1,
    ["two", id],
    worldDataRegistry.get(id),
  ]);
});

test("mods may take only so much room together, and an update frees the room of the old version", async () => {
  const large = (id) => ({ ...modWith(id), files: { "cards.json": { size: MOST_MOD_BYTES * 0.6, type: "" } } });
  const mods = await open();
  await mods.install(large("one"));
  await mods.install(large("one"));
  await expect(mods.install(large("two"))).rejects.toThrow("128 MiB in all");
});

test("a mod that cannot be stored is not installed, and one that cannot be deleted is not removed", async () => {
  const database = memoryDatabase();
  const mods = await open(database);
  await mods.install(modWith("one"));
  database.isFull = true;
  await expect(mods.install(modWith("two"))).rejects.toThrow("storage is full or blocked");
  await expect(mods.remove("one")).rejects.toThrow("storage is full or blocked");
  expect(mods.installed.map(({ entry }) => entry.id)).toEqual(["one"]);
});

const [small, large] = await Promise.all([picture("png", 4, 4), picture("png", 40, 40)]);
const puddleOf = async (entry) => (await fetch(await loadModPicture(entry, "puddle"))).bytes();
const pictureKeys = (database) => [...database.records.mods.keys()].filter((key) => key.endsWith(".png"));

test("starting the game reads no file of a mod", async () => {
  const database = memoryDatabase();
  await (await open(database)).install(modWith("one", undefined, { "assets/puddle.png": small }));
  const asked = [];
  const mods = await open({ ...database, get: (store, key) => asked.push(key) && database.get(store, key) });
  expect(asked).toEqual(["one"]);
  expect(await puddleOf(mods.registry.get("one"))).toEqual(small);
});

test.each([
  ["updated", (mods) => mods.install(modWith("one", undefined, { "assets/new/puddle.png": large })), 1],
  ["removed", (mods) => mods.remove("one"), 0],
])("a run keeps its pictures when its mod is %s, over a reload, until it ends", async (_, change, left) => {
  const database = memoryDatabase();
  const mods = await open(database);
  await mods.install(modWith("one", undefined, { "assets/puddle.png": small }));
  const entry = mods.registry.get("one");
  mods.follow({ main: { entry } });
  await change(mods);
  expect(await puddleOf(entry)).toEqual(small);

  const reloaded = await open(database);
  const runs = { main: { entry: reloaded.heldFor("main", "one") } };
  reloaded.follow(runs);
  await reloaded.dropUnheld();
  expect(await puddleOf(runs.main.entry)).toEqual(small);
  delete runs.main;
  await reloaded.dropUnheld();
  expect(pictureKeys(database)).toHaveLength(left);
  expect((await open(database)).heldFor("main", "one")).toBeUndefined();
});
