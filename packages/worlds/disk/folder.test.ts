import { expect, setDefaultTimeout, test } from "bun:test";
import { join } from "node:path";
import { scratchFolder } from "../../cli/test/wake.ts";
import { PACKAGE_LIMITS } from "../src/package/index.ts";
import { readPacked } from "../src/package/zip.ts";
import { encode, linesOf, picture, templateFiles, zipOf } from "../test/packages.ts";
import { readFolder } from "./index.ts";

setDefaultTimeout(60_000);

const scratch = scratchFolder();
const png = await picture("png");
let made = 0;

/** A folder and its zip must be read alike. */
async function read(files) {
  const folder = join(scratch, String(made++));
  for (const [path, bytes] of files) await Bun.write(join(folder, path), bytes);
  const result = readFolder(folder);
  expect(await readPacked(new Blob([await zipOf(files)]))).toEqual(result);
  return result;
}

const linesWith = async (more) => linesOf(await read(templateFiles(undefined, more)));

test.each([
  ["assets/crowbar.gif", "save it as assets/crowbar.png"],
  ["assets/insets/Crowbar.AVIF", "save it as assets/crowbar.png"],
  ["assets/crowbar.heic", "save it as assets/crowbar.png"],
  ["assets/crowbar.jfif", "rename it to assets/crowbar.jpg"],
  ["crowbar.png", "rename it to assets/crowbar.png"],
  ["images/cards/crowbar.webp", "rename it to assets/crowbar.webp"],
  ["assets/crowbar.png.png", "rename it to assets/crowbar.png"],
  ["assets/crowbar (1).png", "rename it to assets/crowbar.png"],
  ["assets/Dry Socks.png", "rename it to assets/dry-socks.png"],
])("a picture saved as %s is named", async (path, fix) => {
  const [line, ...others] = await linesWith({ [path]: png });
  expect([line.includes(`${path} is there`), line, others]).toEqual([true, expect.stringContaining(fix), []]);
});

test.each([
  ["cards.json", "cards.json.txt", "error"],
  ["cards.json", "card.json", "error"],
  ["meta.json", "meta.jsonc", "error"],
  ["theme.json", "theme (1).json", "error"],
  ["feats.json", "feat.json", "warning"],
  ["feats.json", "feats.json.txt", "warning"],
  ["feats.json", "data/feats.json", "warning"],
])("%s saved as %s is named", async (part, path, severity) => {
  const files = templateFiles(undefined, { [path]: templateFiles().get(part), "feats.schema.json": encode("{}") });
  files.delete(part);
  const lines = linesOf(await read(files));
  expect(lines).toEqual([expect.stringContaining(path)]);
  expect(lines[0]).toContain(`${severity}: `);
});

test("a scenario that is not read is named, and a modder's other files are not", async () => {
  const others = ["notes.json", "journey.schema.json", "journal.txt", "assets/README.md", "old/cards.json"];
  const more = Object.fromEntries(
    [...others, "scenario/a.json", "scenarios/b.json.txt"].map((path) => [path, encode("{}")]),
  );
  expect((await linesWith(more)).map((line) => line.split(":")[0])).toEqual([
    "scenario/a.json",
    "scenarios/b.json.txt",
  ]);
});

test.each(["png", "jpeg", "webp"])(
  "a %s that is cut short is named, and one with more after its end is not",
  async (format) => {
    const whole = await picture(format, 200, 200);
    expect(await linesWith({ "assets/crowbar.png": whole.slice(0, -20) })).toEqual([
      expect.stringContaining("assets/crowbar.png: warning: This picture is cut short"),
    ]);
    expect(await linesWith({ "assets/crowbar.png": new Uint8Array([...whole, 1, 2, 3]) })).toEqual([]);
  },
);

test("a picture of another kind under a known name says what it is", async () => {
  expect(await linesWith({ "assets/crowbar.png": await picture("gif") })).toEqual([expect.stringContaining("but GIF")]);
});

test("pictures that nothing names are held to no limit", async () => {
  const lines = await linesWith({
    "assets/heavy.jpg": new Uint8Array(PACKAGE_LIMITS.picture + 1),
    "assets/wide.png": await picture("png", PACKAGE_LIMITS.pictureSide + 1, 1),
  });
  expect(lines).toEqual(Array(2).fill(expect.stringContaining("warning: No key names this picture")));
});

test.each([
  ["лом", "Лом"],
  ["深海", "深海"],
  ["café", "cafe\u0301"],
])("the key %s finds its picture", async (insetKey, name) => {
  const path = `assets/${name}.png`;
  const files = templateFiles(({ cards }) => Object.assign(cards.cardTemplates.Crowbar, { insetKey }), { [path]: png });
  expect((await read(files)).value.entry.assets).toEqual({ [insetKey]: path });
});
