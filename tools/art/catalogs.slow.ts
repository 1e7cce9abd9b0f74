import { expect, test } from "bun:test";
import { join } from "node:path";
import { CATALOGS } from "./catalogs";
import { flatten } from "./engine";

const ROOT = join(import.meta.dir, "../..");
const artworks = CATALOGS.flatMap((catalog) => Object.entries(catalog));
const filesIn = (pattern) => [...new Bun.Glob(pattern).scanSync(ROOT)];

test("the catalogs find every Mask that is committed", () => {
  const found = artworks.map(([path]) => `assets/${path}.webp`).filter((file) => file.includes("/walker/"));
  expect(found.sort()).toEqual(filesIn("assets/journey/walker/*.webp").sort());
});

test.each(CATALOGS.map((catalog) => [Object.keys(catalog)[0], catalog]))(
  "the scenes beside %s can be built",
  async (_, catalog) => {
    for (const { compose } of Object.values(catalog))
      if (compose) expect(flatten((await compose()).parts)).not.toBeEmpty();
  },
);
