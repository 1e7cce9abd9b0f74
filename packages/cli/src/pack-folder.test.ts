import { expect, setDefaultTimeout, test } from "bun:test";
import { join } from "node:path";
import { readPacked } from "@walkers-wake/worlds/packed";
import sharp from "sharp";
import { linesOf, picture, templateFiles } from "../../worlds/test/packages.ts";
import { scratchFolder } from "../test/wake.ts";
import { openWorld, requireFolder } from "./find-world.ts";
import { packFolder } from "./pack-folder.ts";

setDefaultTimeout(60_000);

const scratch = scratchFolder();

async function folderWith(name, more) {
  for (const [path, bytes] of templateFiles(undefined, more)) await Bun.write(join(scratch, name, path), bytes);
  return join(scratch, name);
}

/** As a phone held upright saves it: on its side, with what is to be its top at the left. That half is blue. */
const photo = await sharp({ create: { width: 2400, height: 600, channels: 3, background: "#f00" } })
  .composite([{ input: await picture("png", 1200, 600, "#00f"), left: 0, top: 0 }])
  .withMetadata({ orientation: 6 })
  .withExifMerge({ IFD0: { Artist: "Somebody" } })
  .jpeg()
  .toBuffer();

test("a phone photo is packed upright, within the limits and without its EXIF; the folder keeps the original", async () => {
  const heavy = Buffer.concat([photo, new Uint8Array(5 * 2 ** 20)]);
  const small = await picture("png");
  const folder = await folderWith("photo", {
    "assets/Crowbar.JPG": heavy,
    "assets/backdrop.jpg": photo,
    "assets/puddle.png": small,
  });
  expect(linesOf(await openWorld(folder))).toEqual(Array(2).fill(expect.stringMatching(/warning: .* will shrink/)));
  const { value, problems } = await packFolder(folder);
  expect([value.shrunk.toSorted(), problems.length]).toEqual([["assets/Crowbar.JPG", "assets/backdrop.jpg"], 1]);
  const { entry, files } = (await readPacked(new Blob([value.bytes]))).value;
  const [card, backdrop] = ["crowbar", "backdrop"].map((key) => sharp(files.get(entry.assets[key])));
  const { width, height, exif, orientation } = await card.metadata();
  expect([width, height, exif, orientation]).toEqual([250, 1000, undefined, undefined]);
  expect(await backdrop.metadata()).toMatchObject({ width: 512, height: 2048 });
  const pixels = await card.removeAlpha().raw().toBuffer();
  const isBlue = ([red, , blue]) => blue > red;
  expect([pixels.subarray(0, 3), pixels.subarray(-3)].map(isBlue)).toEqual([true, false]);
  expect([files.get("assets/puddle.png"), Bun.file(join(folder, "assets/Crowbar.JPG")).size]).toEqual([
    small,
    heavy.length,
  ]);
});

test("a large picture that will not decode is named", async () => {
  const broken = (await picture("png", 2400, 600)).slice(0, 200);
  const result = await packFolder(await folderWith("broken", { "assets/crowbar.png": broken }));
  expect([result.value, linesOf(result).at(-1)]).toEqual([
    null,
    expect.stringContaining("crowbar.png: error: This picture cannot be shrunk"),
  ]);
});

test("a package's own file or folder stands for it, and a world that only lies inside it does not", async () => {
  const more = {
    "assets/insets/crowbar.png": await picture("png"),
    "scenarios/a.json": "{}",
    "other/a.txt": "",
    "a.wakeworld": "",
  };
  const folder = await folderWith("inside", more);
  for (const path of ["cards.json", "theme.json", "assets", "assets/insets/crowbar.png", "scenarios/a.json"])
    expect([(await openWorld(join(folder, path))).value?.entry.id, requireFolder(join(folder, path))]).toEqual([
      "my-world",
      folder,
    ]);
  for (const path of ["other", "a.wakeworld"]) expect((await openWorld(join(folder, path))).value).toBeNull();
});
