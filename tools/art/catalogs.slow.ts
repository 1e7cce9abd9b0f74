import { expect, test } from "bun:test";
import { join } from "node:path";
import { CATALOGS } from "./catalogs";
import { flatten } from "./engine";

const ROOT = join(import.meta.dir, "../..");
const artworks = CATALOGS.flatMap((catalog) => Object.entries(catalog));
const filesIn = (pattern) => [...new Bun.Glob(pattern).scanSync(ROOT)];

test("the catalogs find every Mask that is committed", () => {
  const files = artworks.map(([path]) => `${path.startsWith("worlds/") ? "" : "assets/"}${path}.webp`);
  const committed = ["assets/journey/walker/*.webp", "assets/themes/*/mask/*", "worlds/*/mask/*"].flatMap(filesIn);
  expect(files.filter((file) => /\/(walker|mask)\//.test(file)).sort()).toEqual(committed.sort());
});

test.each(CATALOGS.map((catalog) => [Object.keys(catalog)[0], catalog]))(
  "the scenes beside %s can be built",
  async (_, catalog) => {
    for (const { compose } of Object.values(catalog))
      if (compose) expect(flatten((await compose()).parts)).not.toBeEmpty();
  },
);
