import { expect, test } from "bun:test";
import { finishRun, isDeck, NEW_PROFILE, rebuildProfile, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { FEAT_CATALOG, worldDataRegistry } from "@walkers-wake/worlds";
import { readPackage } from "@walkers-wake/worlds/package";
import { endedRun } from "../../../../progression/test/runs.ts";
import { templateFiles } from "../../../../worlds/test/packages.ts";
import { featsOpenIn, loadoutIn } from "./entry.ts";
import { MOST_MOD_BYTES, Mods } from "./mods.ts";
import { toMod } from "./read.ts";

const modWith = (worldId, change = () => {}) =>
  toMod(
    readPackage(
      templateFiles((data) => {
        for (const part of ["cards", "meta", "theme"]) data[part].worldId = worldId;
        change(data.cards);
      }),
    ).value,
  );

const open = (records = []) =>
  Mods.open({ all: async () => new Map(records), write: async () => {} }, worldDataRegistry);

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
    records.push(finished.record);
  }
  expect([profile.fragments, profile.worlds.one.wins]).toEqual([0, 12]);
  for (const start of [profile, rebuildProfile(records, FEAT_CATALOG)])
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
  const mods = await open([
    ["one", modWith("one")],
    ["two", { formatVersion: 1 }],
    [id, modWith(id)],
  ]);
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
  expect(() => mods.install(large("two"))).toThrow("128 MiB in all");
});
