import { afterEach, expect, mock, spyOn, test } from "bun:test";
import { versionOf, worldDataRegistry } from "@walkers-wake/worlds";
import { memoryDatabase } from "../../../test/database.ts";
import { findVersion } from "./versions.ts";

const today = worldDataRegistry.get("magpie-motel");
const [card, template] = Object.entries(today.world.templates)[0];
const old = versionOf({
  ...today,
  meta: { ...today.meta, name: "Old Motel" },
  theme: { ...today.theme, backdropKey: "old-backdrop" },
  assets: { "old-key": "gone.webp", "old-backdrop": "gone too.webp" },
  world: { ...today.world, templates: { ...today.world.templates, [card]: { ...template, insetKey: "old-key" } } },
});

const answering = (answer) => spyOn(globalThis, "fetch").mockImplementation(async () => answer());
afterEach(() => mock.restore());

test("a released version is fetched by its hash, keeps that hash, and takes today's name and pictures", async () => {
  const fetched = answering(() => Response.json(old.record));
  const entry = await findVersion(memoryDatabase(), today, {}, old.hash);
  expect(fetched.mock.calls.map(([path]) => path)).toEqual([`released/${old.hash}.json`]);
  expect(versionOf(entry)).toEqual(old);
  expect([entry.meta.name, entry.assets["old-key"], entry.assets[entry.theme.backdropKey]]).toEqual([
    today.meta.name,
    today.assets[template.insetKey],
    today.assets[today.theme.backdropKey],
  ]);
});

test.each([
  ["another version", () => Response.json(versionOf(today).record), "version"],
  ["a page", () => new Response("<!doctype html>"), "version"],
  ["404", () => new Response("Not found", { status: 404 }), "version"],
  ["503", () => new Response("", { status: 503 }), "unreachable"],
  ["nothing", () => Promise.reject(new TypeError("Failed to fetch")), "unreachable"],
])("a site that answers with %s gives no world", async (_, answer, missing) => {
  answering(answer);
  expect(await findVersion(memoryDatabase(), today, {}, old.hash)).toBe(missing);
});

test("nothing is fetched for today's version, a stored one, a mod that is not installed, or what is no hash", async () => {
  const fetched = answering(() => new Response());
  const database = memoryDatabase({ worlds: [[old.hash, old.record]] });
  expect(await findVersion(database, today, {}, versionOf(today).hash)).toBe(today);
  expect(versionOf(await findVersion(database, undefined, {}, old.hash))).toEqual(old);
  expect(await findVersion(database, undefined, { isMod: true }, "0".repeat(32))).toBe("world");
  expect(await findVersion(database, today, {}, "../index")).toBe("version");
  expect(fetched).not.toHaveBeenCalled();
});
