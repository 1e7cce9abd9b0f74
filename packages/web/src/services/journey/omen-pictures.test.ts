import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { catalogueOf } from "@walkers-wake/journey";
import { ASSETS_FOLDER } from "@walkers-wake/worlds/disk";
import { atlas } from "../../../../journey/test/play.ts";
import { withOmenPictures } from "./omen-pictures.ts";

const files = readdirSync(`${ASSETS_FOLDER}/journey/insets`);
const assets = Object.fromEntries(files.map((file) => [file.replace(".webp", ""), file]));

test("each Omen has a picture of its own, and no other card changes", () => {
  const world = catalogueOf(atlas);
  const { templates } = withOmenPictures(world, assets);
  expect(
    Object.keys(templates)
      .filter((id) => templates[id] !== world.templates[id])
      .sort(),
  ).toEqual(atlas.omens.toSorted());
  expect(new Set(atlas.omens.map((id) => assets[templates[id].insetKey])).size).toBe(atlas.omens.length);
});
