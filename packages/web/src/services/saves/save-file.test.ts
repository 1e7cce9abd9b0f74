import { expect, test } from "bun:test";
import { Reel } from "../replay/reel.ts";
import { Run } from "../run/run.ts";
import { recordingSchema } from "../run/story.ts";
import { pack, unpack } from "./pack.ts";
import { MOST_SAVE_BYTES, parseSaveFile } from "./save-file.ts";

// A save that format version 1 really wrote. It must never be changed or recorded again.
const TEXT = await Bun.file(`${import.meta.dir}/../../../test/format-1.save`).text();

function altered(change) {
  const save = JSON.parse(TEXT);
  change(save);
  return new Blob([JSON.stringify(save)]);
}

test("format version 1 opens whole: every field, its suspended run and each replay", async () => {
  const save = await parseSaveFile(new Blob([TEXT]));
  expect(save).toMatchObject(JSON.parse(TEXT));
  const { worldHash, progress } = save.current.main;
  expect(new Run(save.worlds[worldHash].entry.world, progress).position).toMatchObject({
    canUndo: true,
    view: { choice: { kind: "hazard" } },
  });
  expect(Object.keys(save.mods)).toEqual(["my-world"]);
  expect(Object.keys(save.replays)).toEqual(["1", "2", "3"]);
  for (const [id, replay] of Object.entries(save.replays)) {
    const { story } = recordingSchema.parse(await unpack(Uint8Array.fromBase64(replay.data), 1e7));
    expect(new Reel(save.worlds[replay.worldHash].entry.world, story).moves.at(-1).view).toMatchObject({
      status: save.records[id].outcome,
      turn: save.records[id].turns,
    });
  }
});

test("a save that an editor has reformatted reads the same", async () => {
  const text = `\uFEFF${JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(await parseSaveFile(new Blob([text]))).toEqual(await parseSaveFile(new Blob([TEXT])));
});

const firstWorld = (save) => Object.values(save.worlds)[0].entry.world;
const bomb = (await pack(" ".repeat(33 * 2 ** 20))).toBase64();

test.each([
  ["cut short", new Blob([TEXT.slice(0, 5000)]), "damaged, or is not a save. This is not valid JSON"],
  ["foreign", new Blob(['{"name": "a package"}']), "not a Walker’s Wake save"],
  ["a picture", new Blob([new Uint8Array([0x89, 0x50, 0x4e, 0x47])]), "damaged, or is not a save"],
  ["nested too deep", new Blob(["[".repeat(1e5)]), "Nested more than 64"],
  ["oversized", { size: MOST_SAVE_BYTES + 1 }, "larger than 256 MiB"],
  ["newer", altered((save) => Object.assign(save, { formatVersion: 2, more: 1 })), "newer version"],
  [
    "with a wrong value",
    altered((save) => Object.assign(save.current.profile, { fragments: -1 })),
    "(at current.profile.fragments)",
  ],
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
    "Its mod “my-world” is not valid: my-world/assets/crowbar.png: error: This is not a WebP",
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
    "A replay has been altered",
  ],
  [
    "with a replay that unpacks to too much",
    altered(({ replays }) => Object.assign(replays[1], { data: bomb })),
    "A replay has been altered",
  ],
])("a file that is %s is refused, with the cause", async (_, file, message) => {
  await expect(parseSaveFile(file)).rejects.toThrow(message);
});
