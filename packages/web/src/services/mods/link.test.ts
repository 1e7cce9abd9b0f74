import { expect, test } from "bun:test";
import { gzipSync } from "node:zlib";
import { remix } from "@walkers-wake/workshop/remix";
import { lessGamePictures, worldDataRegistry } from "@walkers-wake/worlds";
import { shippedSource } from "@walkers-wake/worlds/disk";
import { formatCredits, PACKAGE_LIMITS, readCredits, readPackage } from "@walkers-wake/worlds/package";
import { beginPack } from "../../../../workshop/src/draft/remix.ts";
import { ownPictures } from "../../../../workshop/src/share/linkable.ts";
import { packLink, WORLD_LINK_PREFIX } from "../replay/link.ts";
import { pathsOf } from "../route/address.ts";
import { formatWorldLink, parseWorldLink } from "./link.ts";

const [ENTRY] = worldDataRegistry.values();
const SOURCE = shippedSource(ENTRY);
const REMIX = remix(SOURCE, "mine", "Mine");
const open = (fragment) => parseWorldLink(fragment, worldDataRegistry);
const withText = (files, path, text) => new Map(files).set(path, new TextEncoder().encode(text));
const signed = (files, manifest) => withText(files, "package.json", JSON.stringify(manifest));
const creditsOf = (files) => formatCredits(readCredits(files));

test("a remix's link holds its rules and its comments, though a chat wrapped it and ended the sentence", async () => {
  const files = withText(REMIX, "cards.json", `// é\r\n${new TextDecoder().decode(REMIX.get("cards.json"))}`);
  const link = await formatWorldLink(files);
  const opened = await open(`${link.slice(0, 70)}\n${link.slice(70)}).`);
  expect(opened.mod.entry.world).toEqual(readPackage(files).value.entry.world);
  expect([opened.files.get("cards.json"), opened.mod.entry.assets]).toEqual([files.get("cards.json"), {}]);
  expect(pathsOf("?utm_source=chat", link)).toEqual(["/shared/link"]);
});

test("an add-on pack travels too, and its remix is a pack of its own", async () => {
  const opened = await open(await formatWorldLink(beginPack("extra", "Extra", ENTRY.world)));
  const { mod, files } = await open(await formatWorldLink(remix(opened.files, "more", "More")));
  expect([mod.pack.id, mod.pack.extends, creditsOf(files)]).toEqual(["more", ENTRY.id, ["Based on Extra"]]);
});

test("a remix's copies of the game's pictures are not its own, until one is changed", async () => {
  const gamesOf = async (key) => [...SOURCE].find(([path]) => path.endsWith(`/${key}.webp`))?.[1];
  expect(await ownPictures(REMIX, gamesOf)).toEqual([]);
  const [path, bytes] = [...REMIX].find(([each]) => each.endsWith(`/${ENTRY.theme.backdropKey}.webp`));
  const changed = new Map(REMIX).set(path, bytes.with(99, bytes[99] ^ 1)).set("assets/new.png", bytes);
  expect(await ownPictures(changed, gamesOf)).toEqual([ENTRY.theme.backdropKey, "new"]);
});

test("a link is refused for whatever a file would be, and for damage", async () => {
  const refusal = async (files) => (await open(await formatWorldLink(files)).catch((error) => error)).message;
  expect(await refusal(withText(REMIX, "meta.json", "{"))).toContain("meta.json:1");
  expect(await refusal(withText(REMIX, "feats.json", `[]${" ".repeat(PACKAGE_LIMITS.json)}`))).toContain("the limit");
  expect(await refusal(withText(REMIX, "CARDS.json", "{}"))).toContain("Two files");
  const link = await formatWorldLink(REMIX);
  for (const damaged of [link.slice(0, -40), WORLD_LINK_PREFIX, await packLink(WORLD_LINK_PREFIX, { files: 1 })])
    await expect(open(damaged)).rejects.toThrow("damaged");
});

test("a bomb is refused before its end is read", async () => {
  // Its checksum is wrong, which only a reader that reached the end would know.
  const bomb = gzipSync(new Uint8Array(2 ** 26));
  bomb.fill(0, bomb.length - 8);
  await expect(open(WORLD_LINK_PREFIX + bomb.toString("base64url"))).rejects.toThrow("more than any world");
});

test("each remix keeps the licence, and credits all who came before", () => {
  const first = signed(REMIX, { author: { name: " Ada " }, Licence: "CC BY 4.0" });
  expect(creditsOf(first)).toEqual(["By Ada · Licence: CC BY 4.0"]);
  expect(creditsOf(remix(remix(first, "b", "Second"), "c", "Third"))).toEqual([
    "Licence: CC BY 4.0",
    "Based on Second (CC BY 4.0); Mine by Ada (CC BY 4.0)",
  ]);
});

test("credits that cannot be read are a warning, and the world still plays", () => {
  const { value, problems } = readPackage(signed(REMIX, { author: 7, basedOn: "x" }));
  expect([creditsOf(value.files), lessGamePictures(problems).map(({ path }) => String(path))]).toEqual([
    [],
    ["author", "basedOn"],
  ]);
});
