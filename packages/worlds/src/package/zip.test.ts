import { expect, setDefaultTimeout, test } from "bun:test";
import { encode, linesOf, picture, templateFiles, zipOf } from "../../test/packages.ts";
import { PACKAGE_LIMITS, readPackage } from "./index.ts";
import { packFiles, readPacked } from "./zip.ts";

setDefaultTimeout(60_000);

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

const under = (folder) => [...templateFiles()].map(([path, bytes]) => [folder + path, bytes]);
const many = (folder) => Array.from({ length: PACKAGE_LIMITS.files }, (_, n) => [`${folder}/${n}`, new Uint8Array()]);

test.each([
  ["two folders deep", () => under("Downloads/My World/")],
  ["with ./ paths", () => under("./")],
  ["with ./ before its folder", () => under("./world/")],
  [
    "holding a .wakeworld",
    async () => [
      ["sent/my-world.wakeworld", await pack(templateFiles())],
      ["read me.txt", encode("x")],
    ],
  ],
  ["with an older copy inside", () => [...under("world/"), ["world/old/cards.json", encode("{")]]],
  ["with .git in it", () => [...under(""), ...many(".git/objects")]],
  ["with a large PSD", () => [...under(""), ["assets/art.psd", new Uint8Array(PACKAGE_LIMITS.unpacked + 1)]]],
  [
    "with a large picture that is not used",
    () => [...under(""), ["assets/a.png", new Uint8Array(PACKAGE_LIMITS.unpacked)]],
  ],
])("a zip %s opens", async (_, make) => {
  expect((await read(await zipOf(await make()))).value).toEqual(readPackage(templateFiles()).value);
});

const renamed = async (name) => {
  const stand = "x".repeat(name.length);
  return Buffer.from((await pack(withFile(stand, encode("{}")))).toString("latin1").replaceAll(stand, name), "latin1");
};
const blank = () => pack(withFile("assets/puddle.png", new Uint8Array(2 ** 20)));

/** The first `count` pictures that the world names, each padded to the largest size, in a zip that does not compress. */
async function heavy(count) {
  const bytes = new Uint8Array(PACKAGE_LIMITS.picture);
  bytes.set(await picture("png"));
  const keys = ["crowbar", "bucket", "dry-socks", "tool-shed", "puddle", "burst-pipe", "the-flood", "backdrop"];
  return zipOf([...templateFiles(), ...keys.slice(0, count).map((key) => [`assets/${key}.png`, bytes])]);
}

test.each([
  ["Packed, this is 16.1 MiB", () => heavy(4)],
  ["Unpacked, this is 32.1 MiB", () => heavy(8)],
  [
    "assets/puddle.png: error: This file is 5 MiB",
    async () => declare(await blank(), "assets/puddle.png", 5 * 2 ** 20),
  ],
  ["does not unpack to the size that it declares", async () => declare(await blank(), "assets/puddle.png", 10)],
  [
    "cards.json: error: This file is 0.6 MiB",
    () => pack(withFile("cards.json", new Uint8Array(PACKAGE_LIMITS.json + 1))),
  ],
  ["Nested more than 64", () => pack(withFile("cards.json", encode("[".repeat(9999))))],
  [
    "at most 1000 files",
    () => zipOf(Array.from({ length: 1001 }, (_, n) => [`scenarios/${n}.json`, new Uint8Array()])),
  ],
  ['"../a.json" leads out', () => renamed("../a.json")],
  ['"/assets/a.png" leads out', () => renamed("/assets/a.png")],
  ['"assets/../../a.png" leads out', () => renamed("assets\\..\\..\\a.png")],
  ["Two files have this name", () => renamed("Cards.json")],
  ["not a packed world", async () => encode("{}")],
  ["not a packed world", async () => new Uint8Array()],
  ["it is damaged", async () => (await pack(templateFiles())).subarray(0, 500)],
  ["it is damaged", async () => (await pack(templateFiles())).fill(7, 200, 202)],
  ["a web page", async () => encode("<!DOCTYPE html>")],
  ["has a password", () => zipOf(templateFiles(), { password: "x", zipCrypto: true })],
  ["several worlds: a/, b/", () => zipOf([...under("a/"), ...under("b/")])],
  ["several worlds: a.wakeworld, b.wakeworld", () => zipOf(["a", "b"].map((id) => [`${id}.wakeworld`, encode("x")]))],
  ["it has no cards.json", () => pack(new Map([["notes.txt", encode("x")]]))],
])("refused: %s", async (message, make) => {
  const result = await read(await make());
  expect([result.value, linesOf(result)]).toEqual([null, [expect.stringContaining(message)]]);
});
