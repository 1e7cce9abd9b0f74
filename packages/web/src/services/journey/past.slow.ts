import { beforeEach, expect, spyOn, test } from "bun:test";
import { FORMAT_VERSION, foldEvents, RULES_VERSION } from "@walkers-wake/engine";
import { DEFAULT_SETUP, hashJourney, stageOf } from "@walkers-wake/journey";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { readPackage } from "@walkers-wake/worlds/package";
import { freshProfileEach, open } from "../../../../../tools/release/each-profile.ts";
import { templateFiles } from "../../../../worlds/test/packages.ts";
import { edition, journeyAt, newJourney, reach, wanderOn, wonJourney } from "../../../test/journeys.ts";
import { toMod } from "../mods/read.ts";
import { JOURNEY_LINK_PREFIX, packLink } from "../replay/link.ts";
import { formatPlace, pathsOf, placeOfPastJourney } from "../route/address.ts";
import { unpack } from "../saves/pack.ts";
import { Saves } from "../saves/saves.ts";
import { editionOf, hashAtlas } from "./edition.ts";
import { parseJourneyFile, replayFileOf } from "./file.ts";
import { Journey } from "./journey.ts";
import { Journeys } from "./journeys.ts";
import { formatJourneyLink, parseJourneyLink } from "./link.ts";
import { holdJourney, openJourneyFile, openPastJourney, whyNoLink } from "./past.ts";
import { JourneyReel, tableOf } from "./reel.ts";
import { questionIn, sentencesOf } from "./told.ts";

freshProfileEach();
let saves = null;
beforeEach(async () => {
  saves = await open();
  spyOn(globalThis, "fetch").mockImplementation(async () => new Response("<html>", { status: 404 }));
});

const { atlas } = edition;
const wandered = (journey) => Array.from(wanderOn(journey, 2000)) && journey;
const [won, lost] = [wonJourney(), wandered(newJourney("lost"))];
const fileWith = (change) => new Blob([JSON.stringify({ ...JSON.parse(replayFileOf(lost)), ...change })]);

async function linkWith(change) {
  const payload = (await formatJourneyLink(edition, lost)).slice(JOURNEY_LINK_PREFIX.length);
  const link = await unpack(Uint8Array.fromBase64(payload, { alphabet: "base64url" }), 2 ** 20);
  return packLink(JOURNEY_LINK_PREFIX, { ...link, ...change });
}

test("a link and a file give back the very Journey, whatever its setup", async () => {
  const others = Array.from({ length: 12 }, (_, depth) => {
    const locked = Object.keys(atlas.wares).filter((_id, place) => (place + depth) % 3 === 0);
    const setup = { depth: depth % 11, locked, decks: Object.keys(atlas.rules.decks).slice(depth % 4) };
    return wandered(new Journey(atlas, { seed: `shared ${depth}`, setup }));
  });
  const all = [won, ...others];
  expect(all.some(({ log }) => log.actions.some(({ swap }) => swap))).toBe(true);
  for (const journey of all) {
    const linked = await parseJourneyLink(saves, `${await formatJourneyLink(edition, journey)}).`);
    expect(linked.journey.recording).toEqual(journey.recording);
  }
  const filed = await parseJourneyFile(saves, new Blob([`\ufeff${replayFileOf(won)}\r\n`]));
  expect([filed.edition.hash, filed.journey.recording]).toEqual([edition.hash, won.recording]);
  expect((await formatJourneyLink(edition, won)).length, "it fits in a chat message").toBeLessThan(1800);
});

test.each([
  [{ finalHash: "1:0" }, "altered"],
  [{ seed: "another" }, "altered"],
  [{ actions: ["0", "0", "0", 99] }, "altered"],
  [{ actions: ["first"] }, "damaged"],
  [{ actions: Array(5001).fill(0) }, "damaged"],
  [{ seed: " ".repeat(300_000) }, "more than any link can"],
  [{ version: FORMAT_VERSION + 1 }, "newer version"],
  [{ rules: RULES_VERSION + 1 }, "newer version"],
  [{ worldHash: "0".repeat(32) }, "does not have"],
  [{ worldHash: "../index" }, "does not have"],
])("bad link %# is refused with its cause", async (change, cause) => {
  await expect(parseJourneyLink(saves, await linkWith(change))).rejects.toThrow(cause);
  expect(fetch.mock.calls.filter(([path]) => !/^released\/atlas-0+\.json$/.test(path))).toEqual([]);
});

test("a link that was cut short says so, and so does one whose version cannot be fetched", async () => {
  await expect(parseJourneyLink(saves, (await linkWith({})).slice(0, -30))).rejects.toThrow("cut short");
  fetch.mockImplementation(() => Promise.reject(new TypeError("offline")));
  await expect(parseJourneyLink(saves, await linkWith({ worldHash: "0".repeat(32) }))).rejects.toThrow("Go online");
});

test.each([
  ["altered", () => fileWith({ seed: "another" })],
  ["altered", () => fileWith({ actions: [...lost.log.actions, { type: "EndTurn" }] })],
  ["damaged. atlas.omens", () => fileWith({ atlas: { ...atlas, omens: ["Nothing"] } })],
  ["or is damaged", () => fileWith({}).slice(0, 900)],
  ["newer version", () => fileWith({ formatVersion: FORMAT_VERSION + 1 })],
  ["too large", () => new Blob([new Uint8Array(2 ** 24 + 1)])],
  ["too long", () => fileWith({ actions: Array(20_001).fill({ type: "EndTurn" }) })],
  ["Import it in Save data", () => fileWith({ format: "walkers-wake-save" })],
  ["not a Journey’s replay", () => new Blob(["[]"])],
])("a bad file is refused: %s", async (cause, file) => {
  await expect(parseJourneyFile(saves, file())).rejects.toThrow(cause);
});

test("an Atlas whose wares are in another order deals otherwise, and has another hash", () => {
  const wares = Object.fromEntries(Object.entries(atlas.wares).reverse());
  expect(hashJourney(Journey.from({ ...atlas, wares }, won.log).state)).not.toBe(hashJourney(won.state));
  expect(hashAtlas({ ...atlas, wares })).not.toBe(edition.hash);
});

test("one with an installed world has only a file, which a stranger can open, take over and come back to", async () => {
  const { entry } = toMod(readPackage(templateFiles()).value);
  const modded = editionOf(new Map([...worldDataRegistry, [entry.id, entry]]), [entry.id]);
  const journey = wandered(newJourney("modded", modded));
  const past = await openJourneyFile(saves, new Blob([replayFileOf(journey)]));
  expect([past.edition.entries.get(entry.id).meta.name, whyNoLink(saves, past)]).toEqual([
    entry.meta.name,
    expect.stringContaining("as a file"),
  ]);
  const reel = new JourneyReel(past.journey);
  reel.seek(6);
  Journeys.of(saves).begin("practice journey", past.edition, reel.takeOver());
  await saves.database.write([]);
  const later = await Saves.open(worldDataRegistry);
  expect((await Journeys.of(later).open("practice journey")).journey.state).toEqual(reel.move.state);
});

test("one that began elsewhere than at its seed has no link, and one that is not at hand says so", async () => {
  const past = holdJourney(edition, journeyAt(reach(({ route }) => route.length === 2)));
  expect(whyNoLink(saves, past)).toContain("cannot be shared");
  await expect(openPastJourney(saves, "7", { hash: "" })).rejects.toThrow("not in this browser’s Chronicle");
  await expect(openPastJourney(saves, "file-0", { hash: "" })).rejects.toThrow("Open its file");
});

test("a reel shows every pick, and each step's events lead from one table to the next", () => {
  const reel = new JourneyReel(won);
  const picks = won.strides.filter(({ action }) => action.type === "Pick");
  expect(reel.moves.filter(questionIn).map(({ answer }) => answer)).toEqual(picks);
  expect(reel.moves.filter(({ view }) => view?.status === "won").map(tableOf)).toEqual([1, 2, 3, 4]);
  for (const [index, move] of reel.moves.entries()) {
    const before = reel.moves[index - 1];
    expect(sentencesOf(atlas, move).join(" ")).toMatch(questionIn(move) ? /Offered: |Went on/ : /^(?!.*undefined)/);
    if (move.view && before?.view)
      expect(foldEvents(stageOf(atlas, move.state).world, before.view, move.events)).toEqual(move.view);
    if (questionIn(move)) expect(reel.indexBefore(move.actions)).toBe(index);
  }
});

test("what is taken over plays on to the same end, is no daily Journey, and counts for nothing", async () => {
  const reel = new JourneyReel(Journey.from(atlas, { ...won.log, daily: "2027-01-01", hints: 3 }));
  const before = saves.profile;
  for (const share of [0, 0.4, 0.9]) {
    reel.seek(Math.floor(reel.moves.length * share));
    const saved = Journeys.of(saves).begin("practice journey", edition, reel.takeOver());
    expect([saved.journey.outset, saved.journey.hints]).toEqual([{ seed: won.outset.seed, setup: DEFAULT_SETUP }, 0]);
    for (const action of won.log.actions.slice(reel.move.actions)) saved.journey.dispatch(action);
    expect([await saved.ended, hashJourney(saved.journey.state)]).toEqual([null, hashJourney(won.state)]);
  }
  expect(saves.profile).toBe(before);
});

test.each([
  ["replay", "3", "/journey-replay/3"],
  ["summary", "3", "/journey/3"],
  ["replay", "#journey=xA", "/journey-replay/link"],
  ["summary", "#journey=xA", "/journey-summary/link"],
])("the %s of %s has an address", (screen, source, path) => {
  const { search, hash } = new URL(formatPlace(placeOfPastJourney(screen, source, 5)), "http://localhost/");
  expect(pathsOf(search, hash)[0]).toBe(path);
});
