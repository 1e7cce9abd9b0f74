import { expect, test } from "bun:test";
import { readStored } from "@walkers-wake/engine";
import { readVersion } from "@walkers-wake/worlds";
import { Reel } from "../replay/reel.ts";
import { Run } from "../run/run.ts";
import { SUSPENDED } from "./formats.ts";
import { pack } from "./pack.ts";
import { unpackReplay } from "./replays.ts";
import { MOST_SAVE_BYTES, parseSaveFile } from "./save-file.ts";

// A save that format version 1 really wrote. It must never be changed or recorded again.
const TEXT = await Bun.file(`${import.meta.dir}/../../../test/format-1.save`).text();

function altered(change) {
  const save = JSON.parse(TEXT);
  change(save);
  return new Blob([JSON.stringify(save)]);
}

test("format version 1 opens whole: every record, its suspended run and each replay", async () => {
  const stored = JSON.parse(TEXT);
  const { changes, faults, mods } = await parseSaveFile(new Blob([TEXT]));
  const records = ["current", "records", "replays", "worlds"].flatMap((store) =>
    Object.entries(stored[store]).map(([key, value]) => [`${store} ${key}`, value]),
  );
  expect(new Map(changes.map(({ store, key, value }) => [`${store} ${key}`, value]))).toEqual(new Map(records));
  expect([faults, mods.map(({ entry }) => entry.id)]).toEqual([[], ["my-world"]]);
  const worldOf = (hash) => readVersion(stored.worlds[hash], hash).world;
  const { worldHash, progress } = readStored(SUSPENDED, stored.current.main).value;
  expect(new Run(worldOf(worldHash), progress).position).toMatchObject({
    canUndo: true,
    view: { choice: { kind: "hazard" } },
  });
  expect(Object.keys(stored.replays)).toEqual(["1", "2", "3"]);
  for (const [id, record] of Object.entries(stored.replays)) {
    const replay = await unpackReplay(record);
    expect(new Reel(worldOf(replay.worldHash), replay.recording.story).moves.at(-1).view).toMatchObject({
      status: stored.records[id].outcome,
      turn: stored.records[id].turns,
    });
  }
});

test("a save that an editor has reformatted reads the same", async () => {
  const text = `\uFEFF${JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  const read = async (source) => JSON.parse(JSON.stringify(await parseSaveFile(new Blob([source]))));
  expect(await read(text)).toEqual(await read(TEXT));
});

const firstWorld = (save) => Object.values(save.worlds)[0].entry.world;
const bomb = (await pack(" ".repeat(33 * 2 ** 20))).toBase64();

test.each([
  ["cut short", new Blob([TEXT.slice(0, 5000)]), "damaged, or is not a save. This is not valid JSON"],
  ["foreign", new Blob(['{"name": "a package"}']), "not a Walker’s Wake save"],
  ["a picture", new Blob([new Uint8Array([0x89, 0x50, 0x4e, 0x47])]), "damaged, or is not a save"],
  ["nested too deep", new Blob(["[".repeat(1e5)]), "Nested more than 64"],
  ["oversized", { size: MOST_SAVE_BYTES + 1 }, "larger than 256 MiB"],
  ["newer", altered((save) => Object.assign(save, { formatVersion: 99, more: 1 })), "newer version"],
  [
    "with a wrong value",
    altered((save) => Object.assign(save.current.profile, { fragments: -1 })),
    "(at current.profile.fragments)",
  ],
])("a file that is %s is refused, with the cause", async (_, file, message) => {
  await expect(parseSaveFile(file)).rejects.toThrow(message);
});

test.each([
  [
    "with an altered world",
    altered((save) => Object.assign(firstWorld(save), { startHeat: 50 })),
    "A world has been altered",
  ],
  [
    "with a run that has no world",
    altered((save) => Object.assign(save.current.main, { worldHash: "x" })),
    "does not match any of its worlds",
  ],
  [
    "with a card of no world",
    altered((save) => Object.assign(save.current.main.progress.state.hand[0], { templateId: "Yeti" })),
    "does not match",
  ],
  [
    "with a run from the future",
    altered((save) => Object.assign(save.current.profile, { runs: 1 })),
    "does not belong to the profile",
  ],
  [
    "with a mod that is not valid",
    altered(({ mods }) => Object.assign(mods["my-world"], { "assets/crowbar.png": btoa("<svg/>") })),
    "The mod “my-world” is not valid: my-world/assets/crowbar.png: error: This is not a WebP",
  ],
  [
    "with a mod under another's id",
    altered(({ mods }) => Object.assign(mods, { other: mods["my-world"] })),
    "it has another id",
  ],
  [
    "with an altered replay",
    altered(({ replays }) =>
      Object.assign(replays[1], { data: `${replays[1].data.slice(0, 200)}AAAA${replays[1].data.slice(204)}` }),
    ),
    "The replay of run 1 has been altered",
  ],
  [
    "with a replay that unpacks to too much",
    altered(({ replays }) => Object.assign(replays[1], { data: bomb })),
    "The replay of run 1 has been altered",
  ],
])("in a file %s, that part is named and kept aside, and the rest is read", async (_, file, message) => {
  const { faults, changes, mods } = await parseSaveFile(file);
  expect(faults[0]).toContain(message);
  const kept = changes.filter(({ store }) => store === "kept");
  expect(kept).toHaveLength(faults.length);
  const { format, formatVersion, ...stores } = await file.json();
  const parts = Object.entries(stores).flatMap(([store, records]) =>
    Object.keys(records).map((key) => `${store} ${key}`),
  );
  const read = changes.filter(({ store }) => store !== "kept").map(({ store, key }) => `${store} ${key}`);
  const aside = kept.map(({ value }) => value.name);
  expect([...read, ...aside, ...mods.map(({ entry }) => `mods ${entry.id}`)].sort()).toEqual(parts.sort());
  expect(read.length).toBeGreaterThan(aside.length);
});
