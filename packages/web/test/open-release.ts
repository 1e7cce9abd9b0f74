import { expect, spyOn } from "bun:test";
import { FORMAT_VERSION, hasHash, parseReplay, playBack } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { releasedFiles } from "@walkers-wake/worlds/disk";
import { dumpDatabase } from "../../../tools/release/dump.ts";
import { freshProfile } from "../../../tools/release/profile.ts";
import { readMod } from "../src/services/mods/read.ts";
import { formatLink, parseLink } from "../src/services/replay/link.ts";
import { Reel } from "../src/services/replay/reel.ts";
import { Run } from "../src/services/run/run.ts";
import { replayOf } from "../src/services/run/story.ts";
import { exportSaves } from "../src/services/saves/export.ts";
import { importSaves } from "../src/services/saves/import.ts";
import { journeyIdOf } from "../src/services/saves/journey-shelf.ts";
import { parseSaveFile } from "../src/services/saves/save-file.ts";
import { Saves } from "../src/services/saves/saves.ts";
import { restoreDatabase } from "./fixtures.ts";
import { expectJourneysShared, expectJourneysWhole } from "./open-journeys.ts";
import { expectPacksOn, expectWorkshopWhole } from "./open-workshop.ts";

const open = () => Saves.open(worldDataRegistry);

function expectVerified(file) {
  const { value: replay, problems } = parseReplay(JSON.parse(JSON.stringify(file)));
  expect(problems).toEqual([]);
  const { state, refused } = playBack(replay);
  expect([refused, hasHash(state, replay.finalHash)]).toEqual([null, true]);
}

/** Gives `use` the saves of a stranger, who has only the site. */
async function asStranger(worlds, use) {
  using _ = freshProfile();
  const site = releasedFiles(worlds);
  using _fetch = spyOn(globalThis, "fetch").mockImplementation(async (path) => new Response(site.get(path)));
  return await use(await open());
}

function openLinks(links, mod, worlds) {
  return asStranger(worlds, async (saves) => {
    await saves.mods.install((await readMod(new Blob([await Bun.file(mod).bytes()]))).value);
    const opened = [];
    for (const link of links) opened.push(await parseLink(link, (info, hash) => saves.findVersion(info, hash)));
    return opened;
  });
}

/** Checks that all of `save` is there, plays its suspended runs on, and gives a new link to every run. */
async function expectWhole(saves, save) {
  const { formatVersion, ...profile } = save.current.profile;
  expect(saves.profile).toMatchObject(profile);
  expect(saves.notices.filter(({ text }) => !/has changed|was imported/.test(text))).toEqual([]);
  expect([saves.database.trouble, [...saves.mods.unusable]]).toEqual([null, []]);
  const exported = await exportSaves(saves);
  expect([exported.isWhole, JSON.parse(exported.text).mods]).toEqual([true, save.mods]);
  expect(JSON.parse(exported.text).drafts).toEqual(save.drafts);
  await expectPacksOn(saves, save.packs?.length ?? 0);
  const links = [];
  const records = await saves.history(profile.runs, profile.runs);
  expect(records).toHaveLength(Object.keys(save.records).filter((key) => !journeyIdOf(key)).length);
  await expectJourneysWhole(saves, save);
  for (const record of records) {
    const { entry, recording } = await saves.replay(record);
    const { story, finalHash } = recording;
    const reel = new Reel(entry.world, story);
    expect(reel.moves.at(-1).view).toMatchObject({ status: record.outcome, turn: record.turns });
    reel.seek(reel.moves.length >> 1);
    const practice = new Run(entry.world, reel.takeOver());
    for (const action of story.actions.slice(reel.move.actions)) practice.dispatch(action);
    expect(hasHash(practice.progress.state, finalHash)).toBe(true);
    expectVerified(replayOf(entry.world, recording));
    links.push(await formatLink(entry, recording));
  }
  for (const slot of ["main", "practice"]) {
    const { entry, run } = saves.runs[slot];
    expect(run.progress.story.actions).toEqual(save.current[slot].progress.story.actions);
    const { choice } = run.position.view;
    const next = choice ? { type: "Choose", picks: choice.options.slice(0, choice.min) } : { type: "EndTurn" };
    expect(run.dispatch(next)).toBeNull();
    links.push(await formatLink(entry, run.recording));
  }
  return links;
}

async function imported(file) {
  const parsed = await parseSaveFile(file);
  expect(parsed.faults).toEqual([]);
  await importSaves(await open(), parsed);
  return open();
}

/** For each kind of fixture, a test that opens it in a fresh profile. `worlds` is the folder of released versions. */
export const OPENINGS = {
  "replay files": ({ runs }) => runs.map(({ replay }) => expectVerified(replay)),

  async "links and packed mod"({ runs, mod }, worlds) {
    const opened = await openLinks(
      runs.map(({ link }) => link),
      mod,
      worlds,
    );
    for (const [index, { entry, recording }] of opened.entries()) {
      expect(recording.story.actions).toEqual(runs[index].replay.actions);
      expect(entry.world).toEqual(parseReplay(runs[index].replay).value.world);
      if (!entry.isMod) expect(entry.meta.name).toBe(worldDataRegistry.get(entry.id).meta.name);
    }
  },

  "Journeys’ links and files": ({ journeys }, worlds) =>
    asStranger(worlds, (saves) => expectJourneysShared(saves, journeys)),

  async "Workshop’s draft and pack"({ workshop, save }) {
    using _ = freshProfile();
    await expectWorkshopWhole(await open(), workshop, await Bun.file(save).json());
  },

  async "exported save"({ save, mod }, worlds) {
    using _ = freshProfile();
    await openLinks(await expectWhole(await imported(Bun.file(save)), await Bun.file(save).json()), mod, worlds);
  },

  async database({ dump, workshop, save }) {
    using _ = freshProfile();
    await restoreDatabase(dump);
    if (workshop) await restoreDatabase(workshop.dump);
    const saves = await open();
    const stored = await Bun.file(save).json();
    // This waits its turn behind the moving of any Blobs.
    await saves.mods.dropUnheld();
    expect(await dumpDatabase("walkers-wake")).toContain('"$bytes"');
    await expectWhole(await open(), stored);
    // What was played on, in an old version, can be moved to another browser.
    const { text } = await exportSaves(await open());
    using _elsewhere = freshProfile();
    await expectWhole(await imported(new Blob([text])), JSON.parse(text));
  },
};

/** The kinds of fixture that a release has. */
export const kindsIn = ({ journeys, workshop }) =>
  Object.keys(OPENINGS).filter(
    (kind) => (journeys || !kind.startsWith("Journeys")) && (workshop || !kind.startsWith("Workshop")),
  );

/** The report of `opening.slow.ts`, run on a game that `next-release.ts` has patched. */
export function openInNextRelease(env = {}) {
  const [patches, tests] = ["next-release.ts", "opening.slow.ts"].map((file) => `${import.meta.dir}/${file}`);
  return Bun.spawn([process.execPath, "test", "--preload", patches, tests], {
    env: { ...process.env, WAKE_FORMAT_BEFORE: String(FORMAT_VERSION), ...env },
    stderr: "pipe",
  }).stderr.text();
}
