import { expect, setDefaultTimeout, test } from "bun:test";
import { hintFor, journeyHintFor } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { DEFAULT_SETUP } from "@walkers-wake/journey";
import { finishRun, NEW_PROFILE, rebuildProfile } from "@walkers-wake/progression";
import { FEAT_CATALOG, versionOf, worldDataRegistry } from "@walkers-wake/worlds";
import { readPackage } from "@walkers-wake/worlds/package";
import { readPack } from "@walkers-wake/worlds/packs";
import { endedRun } from "../../../../progression/test/runs.ts";
import { picture, templateFiles } from "../../../../worlds/test/packages.ts";
import { HOME, packFilesOf, starterFilesFor } from "../../../../worlds/test/packs.ts";
import { memoryDatabase } from "../../../test/database.ts";
import { newJourney, wanderOn } from "../../../test/journeys.ts";
import { countJourney } from "../journey/counting.ts";
import { editionOf, findEdition, storingEdition } from "../journey/edition.ts";
import { parseJourneyFile, replayFileOf } from "../journey/file.ts";
import { Journey } from "../journey/journey.ts";
import { exportMods } from "../mods/export.ts";
import { Mods } from "../mods/mods.ts";
import { loadModPicture } from "../mods/pictures.ts";
import { toMod } from "../mods/read.ts";
import { formatLink, LINK_PREFIX, packLink, parseLink } from "../replay/link.ts";
import { deal, Run } from "../run/run.ts";
import { unpack } from "../saves/pack.ts";
import { parseSaveFile } from "../saves/save-file.ts";
import { findVersion } from "../saves/versions.ts";

setDefaultTimeout(60_000);

const [SHIPPED] = worldDataRegistry.values();
const starter = (id, world) => readPack(starterFilesFor(id, world)).value;
const puddle = (id, cost, more) =>
  readPack(packFilesOf(id, {}, { cardTemplates: { Puddle: { kind: "world", cost, insetKey: "wet" } } }, more)).value;

async function installed(...all) {
  const database = memoryDatabase();
  const mods = await Mods.open(database, worldDataRegistry);
  const packs = await mods.openPacks();
  for (const each of all) await packs.install(each);
  return { database, mods, packs };
}

const listOf = (packs) => packs.installed.map(({ pack, isOn }) => `${pack.id} ${isOn ? "on" : "off"}`);

function runIn({ id, meta, world, isMod }) {
  const info = { worldId: id, worldName: meta.name, seed: "a", depth: 0, unlocks: [], packs: world.packs, isMod };
  const run = new Run(world, deal(world, info, DEFAULT_RUN_MODIFIERS));
  run.dispatch({ type: "EndTurn" });
  return run;
}

test("their order and switches decide the world, and outlast a restart and an update", async () => {
  const { database, packs } = await installed(puddle("a", 4), puddle("b", 7), puddle("c", 8));
  const costIn = (from) => from.onWorld(HOME).world.templates.Puddle.cost;
  await packs.turn("c", false);
  expect(costIn(packs)).toBe(7);
  await packs.swap("a", "b");
  await packs.install(puddle("c", 9));
  const again = await Mods.open(database, worldDataRegistry);
  expect([listOf(again.packs), costIn(again.packs), [...again.unusable]]).toEqual([["b on", "a on", "c off"], 4, []]);
});

test("full storage changes nothing, and removing the last pack leaves nothing to load", async () => {
  const { database, packs } = await installed(puddle("a", 4));
  database.isFull = true;
  await expect(packs.turn("a", false)).rejects.toThrow("Nothing was changed");
  expect(listOf(packs)).toEqual(["a on"]);
  database.isFull = false;
  await packs.remove("a");
  expect([database.records.mods.size, (await Mods.open(database, worldDataRegistry)).packs]).toEqual([0, undefined]);
});

test("an exported save carries them with their pictures, and sets a damaged one aside", async () => {
  const png = await picture("png");
  const { mods, packs } = await installed(puddle("a", 4, { "assets/wet.png": png }), puddle("b", 7));
  await packs.turn("b", false);
  const exported = JSON.parse(JSON.stringify((await exportMods(mods)).packs));
  const database = memoryDatabase();
  await packs.remove("a");
  const save = await Bun.file(`${import.meta.dir}/../../../test/format-1.save`).json();
  const damaged = { isOn: true, files: { "pack.json": "e30=" } };
  const {
    changes,
    faults,
    mods: worlds,
    modCount,
  } = await parseSaveFile(new Blob([JSON.stringify({ ...save, packs: [...exported, damaged] })]));
  expect(modCount).toBe(worlds.length + 2);
  await database.apply(changes);
  const there = (await Mods.open(database, worldDataRegistry)).packs;
  expect([listOf(there), faults]).toEqual([["a on", "b off"], [expect.stringContaining("Add-on pack 3 is not valid")]]);
  const entry = there.onWorld(HOME);
  expect(await (await fetch(await loadModPicture(entry, entry.world.templates.Puddle.insetKey))).bytes()).toEqual(png);
});

test("a run's link and its stored world play the same for someone with no packs and no mods", async () => {
  const { packs } = await installed(starter("a", SHIPPED.world), puddle("b", 7));
  for (const base of [SHIPPED, toMod(readPackage(templateFiles()).value).entry]) {
    const entry = packs.onWorld(base);
    const { recording } = runIn(entry);
    const find = (info, hash) => findVersion(memoryDatabase(), worldDataRegistry.get(info.worldId), info, hash);
    const opened = await parseLink(await formatLink(entry, recording), find);
    expect([opened.entry.world, opened.recording.finalHash]).toEqual([entry.world, recording.finalHash]);
    expect(opened.recording.story.info.packs).toHaveLength(1);
    const { hash, record } = versionOf(entry);
    expect((await findVersion(memoryDatabase({ worlds: [[hash, record]] }), base, {}, hash)).world).toEqual(
      entry.world,
    );
  }
});

test("a link whose rules were altered, or that hides its packs, is refused", async () => {
  const entry = (await installed(starter("a", SHIPPED.world))).packs.onWorld(SHIPPED);
  const payload = (await formatLink(entry, runIn(entry).recording)).slice(LINK_PREFIX.length);
  for (const alter of [(link) => link.patch.templates["Jammed Toolbox"].cost++, (link) => delete link.info.packs]) {
    const link = await unpack(Uint8Array.fromBase64(payload, { alphabet: "base64url" }), 2 ** 18);
    alter(link);
    await expect(parseLink(await packLink(LINK_PREFIX, link), async () => SHIPPED)).rejects.toThrow("damaged");
  }
});

test("a modded win adds to no record but its own, even once the profile is rebuilt", () => {
  const ended = endedRun();
  const finalState = { ...ended.finalState, status: "won", hp: 10 };
  const win = (packs) => finishRun(NEW_PROFILE, { ...ended, finalState, info: { ...ended.info, packs } }, FEAT_CATALOG);
  expect(win(undefined).newFeats).not.toEqual([]);
  const { profile, record } = win([{ id: "a", name: "A" }]);
  expect(profile).toEqual({ ...NEW_PROFILE, runs: 1, modded: { runs: 1, wins: 1 } });
  expect(rebuildProfile([{ record, witness: new Map(), feats: FEAT_CATALOG }])).toEqual(profile);
});

test("a modded Journey is counted apart, and its save and its file outlive its pack", async () => {
  const { database, mods, packs } = await installed(starter("a"));
  const edition = editionOf(worldDataRegistry, [], packs);
  const journey = newJourney("a", edition);
  Array.from(wanderOn(journey, 30));
  const { profile, record } = countJourney(NEW_PROFILE, edition, journey);
  expect(record.packs).toEqual([{ id: "a", name: "A", version: "0.1.0" }]);
  expect(profile).toEqual({
    ...NEW_PROFILE,
    journeys: { ...NEW_PROFILE.journeys, count: 1, modded: { journeys: 1, wins: 0 } },
  });
  await packs.remove("a");
  expect(editionOf(worldDataRegistry, [], packs)).toBe(editionOf(worldDataRegistry));
  expect((await parseJourneyFile({ database, mods }, new Blob([replayFileOf(journey)]))).edition.atlas.packs).toEqual(
    record.packs,
  );
  await database.apply(storingEdition(edition));
  const { atlas } = await findEdition(database, worldDataRegistry, edition.hash);
  expect(Journey.from(atlas, journey.log).state).toEqual(journey.state);
});

test("hints are legal in a modded run, and tell a pack's strong deck from a weak one", async () => {
  const deck = (templateId) => ({
    pitch: "One card.",
    cards: [
      { templateId, count: 4 },
      { templateId: "Explore", count: 4 },
    ],
  });
  const hit = (base) => ({ kind: "player", effect: { kind: "DealProgress", base } });
  const files = packFilesOf(
    "a",
    { extends: "journey", decks: { Weak: deck("Straw"), Strong: deck("Anvil") } },
    { cardTemplates: { Straw: hit(1), Anvil: hit(20) } },
  );
  const { packs } = await installed(readPack(files).value, starter("b", SHIPPED.world));
  const run = runIn(packs.onWorld(SHIPPED));
  expect(run.whyNot(hintFor(run.world, run.position.view)[0])).toBeNull();
  await packs.remove("b");
  const { atlas } = editionOf(worldDataRegistry, [], packs);
  const { view } = new Journey(atlas, { seed: "a", setup: { ...DEFAULT_SETUP, decks: ["Weak", "Strong"] } });
  expect(journeyHintFor(atlas, view)).toEqual([{ type: "Pick", option: 1 }]);
}, 60_000);
