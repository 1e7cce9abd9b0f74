// A shipped world is its own folders, and is found without a list.
import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { maskPictures } from "@walkers-wake/worlds/disk";

const ROOT = join(import.meta.dir, "../..");

/** These hold something of every world. */
const OF_ALL = {
  "released fixtures, which never change": /\/(released|releases|golden)\//,
  "the manual's measured figures": /^\.lore\/reference\/(bots-and-balance|progression|speed)\.md$/,
  "the bots' almanac, which is generated": /\/almanac\.json$/,
};

/** These may use some worlds, and need no change for a new one. */
const OF_SOME = {
  "tests and their fixtures": /\.(test|slow|e2e)\.tsx?$|\/(test|e2e|scenarios)\//,
  "examples in the docs": /\.md$/,
  "the balance checks and the bench, whose targets are set in certain worlds": /^tools\/(balance|bench)\//,
  "pictures that borrow a world's models": /^tools\/art\/(journey|worlds)\//,
  "the lesson, which is set in one": /^packages\/worlds\/src\/shared\/lesson\.ts$/,
};

const worlds = [...worldDataRegistry.values()];
const squeezed = (text) => text.toLowerCase().replace(/[ _-]/g, "");
const isAmong = (kinds, path) => Object.values(kinds).some((pattern) => pattern.test(path));

/** Each file, with the worlds that it names outside their own folders, by id, name, threat or Mask. */
const mentions = ["*.{json,md}", "{.lore,assets,packages,tools,worlds}/**/*"]
  .flatMap((pattern) => [...new Bun.Glob(pattern).scanSync({ cwd: ROOT, dot: true })])
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => !/(^|\/)(node_modules|dist|test-results|\.cache)\//.test(path) && !isAmong(OF_ALL, path))
  .map((path) => {
    const text = squeezed(path + (/\.(webp|png|woff2)$/.test(path) ? "" : readFileSync(join(ROOT, path), "utf8")));
    const named = worlds.filter(
      ({ id, meta, world, passage }) =>
        !path.includes(`/${id}/`) &&
        [id, meta.name, world.threat, passage.mask.name].some((name) => text.includes(squeezed(name))),
    );
    return { path, named: named.map(({ id }) => id) };
  });

test("no file outside a world's own folders names it, but for a few kinds", () => {
  expect(mentions.filter(({ path, named }) => named.length > 0 && !isAmong(OF_SOME, path))).toEqual([]);
});

test("no file of those kinds is a list of the worlds", () => {
  expect(mentions.filter(({ named }) => named.length === worlds.length)).toEqual([]);
});

test("each world's Mask has its portrait and its figure in the world's own folder", () => {
  expect(worlds.filter((world) => maskPictures(world).length < 2).map(({ id }) => id)).toEqual([]);
});
