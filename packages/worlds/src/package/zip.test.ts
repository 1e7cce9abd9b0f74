import { expect, test } from "bun:test";
import { encode, linesOf, picture, templateFiles } from "../../test/packages.ts";
import { PACKAGE_LIMITS, readPackage } from "./index.ts";
import { packFiles, readPacked } from "./zip.ts";

const pack = async (files) => Buffer.from((await packFiles(files)).value);
const read = (bytes) => readPacked(new Blob([bytes]));
const withFile = (path, bytes) => templateFiles(undefined, { [path]: bytes });

/** Rewrites the unpacked size of `path` in both of its headers. */
function declare(zip, path, size) {
  zip.writeUInt32LE(size, zip.indexOf(path) - 8);
  zip.writeUInt32LE(size, zip.lastIndexOf(path) - 22);
  return zip;
}

test("a packed world reads as its folder does, and always packs to the same bytes", async () => {
  const files = withFile("assets/crowbar.png", await picture("png"));
  const packed = await pack(files);
  expect(await read(packed)).toEqual(readPackage(files));
  expect(await pack(new Map([...files].reverse()))).toEqual(packed);
});

test("a folder that was zipped by hand is read, and only its data", async () => {
  const files = [...withFile("index.js", encode("alert(1)"))].map(([path, bytes]) => [`My World/${path}`, bytes]);
  const { value } = await read(await pack(new Map([...files, ["__MACOSX/My World/._cards.json", encode("x")]])));
  expect([...value.files.keys()]).toEqual(["cards.json", "feats.json", "meta.json", "theme.json"]);
});

const renamed = async (name) => {
  const stand = "x".repeat(name.length);
  return Buffer.from((await pack(withFile(stand, encode("{}")))).toString("latin1").replaceAll(stand, name), "latin1");
};
const blank = () => pack(withFile("assets/a.png", new Uint8Array(2 ** 20)));

test.each([
  ["Packed, this is 16.1 MiB", async () => new Uint8Array(PACKAGE_LIMITS.packed + 1)],
  ["Unpacked, this is 40.1 MiB", async () => declare(await blank(), "assets/a.png", 40 * 2 ** 20)],
  ["assets/a.png: error: This file is 5 MiB", async () => declare(await blank(), "assets/a.png", 5 * 2 ** 20)],
  ["does not unpack to the size that it declares", async () => declare(await blank(), "assets/a.png", 10)],
  [
    "cards.json: error: This file is 0.6 MiB",
    () => pack(withFile("cards.json", new Uint8Array(PACKAGE_LIMITS.json + 1))),
  ],
  ["Nested more than 64", () => pack(withFile("cards.json", encode("[".repeat(9999))))],
  ["at most 1000 files", () => pack(new Map(Array.from({ length: 1001 }, (_, n) => [`${n}`, new Uint8Array()])))],
  ['"../a.json" leads out', () => renamed("../a.json")],
  ['"/assets/a.png" leads out', () => renamed("/assets/a.png")],
  ['"assets/../../a.png" leads out', () => renamed("assets\\..\\..\\a.png")],
  ["Two files have this name", () => renamed("Cards.json")],
  ["not a packed world", async () => encode("{}")],
  ["not a packed world", async () => new Uint8Array()],
  ["it is damaged", async () => (await pack(templateFiles())).subarray(0, 500)],
  ["it is damaged", async () => (await pack(templateFiles())).fill(7, 200, 202)],
  ["it has no cards.json", () => pack(new Map([["notes.txt", encode("x")]]))],
])("refused: %s", async (message, make) => {
  const result = await read(await make());
  expect([result.value, linesOf(result)]).toEqual([null, [expect.stringContaining(message)]]);
});
