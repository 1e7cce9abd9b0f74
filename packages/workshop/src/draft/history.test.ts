import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { freshProfile } from "../../../../tools/release/profile.ts";
import { SHELF } from "../../../web/src/services/drafts/shelf.ts";
import { exportDrafts, withDrafts } from "../../../web/src/services/drafts/store.ts";
import { SMALL } from "../../test/drafts.ts";
import { titlesOf } from "./about.ts";
import { CARDS, withField } from "./files.ts";
import { historyOf, storedHistory } from "./history.ts";
import { Keeper } from "./keeper.ts";

const COST = ["cardTemplates", "Puddle", "cost"];

test("any history comes back from its stored form", () => {
  const version = fc
    .dictionary(fc.constantFrom("a", "b"), fc.uint8Array({ max: 1, maxLength: 6 }))
    .map((files) => new Map(Object.entries(files)));
  const history = fc.record({ past: fc.array(version), future: fc.array(version), baseline: fc.option(version) });
  const comesBack = (files, each) =>
    void expect(historyOf(files, structuredClone(storedHistory(files, each)))).toEqual({ ...each });
  fc.assert(fc.property(version, history, comesBack), { seed: 1 });
});

test("the oldest steps are left out of a history that is too large, and a damaged one is none", () => {
  const past = [1, 2, 3].map((byte) => new Map([["a", new Uint8Array(2 ** 20).fill(byte)]]));
  const stored = storedHistory(new Map(), { past, future: [], baseline: null });
  expect(historyOf(new Map(), stored).past.map((files) => files.get("a")[0])).toEqual([2, 3]);
  expect(historyOf(SMALL, { past: 7 })).toBeUndefined();
});

test("undo, redo and the bots' Before outlast a reload, stay out of a save, and go with the draft", async () => {
  using _ = freshProfile();
  const first = await Keeper.create(SHELF, SMALL);
  for (const cost of [4, 5]) first.draft.set(CARDS, COST, cost);
  first.draft.undo();
  await first.idle;
  const second = await Keeper.open(SHELF, first.id);
  const { past, future, baseline } = second.draft;
  expect([past, future, baseline]).toEqual([[SMALL], [withField(SMALL, CARDS, COST, 5)], SMALL]);
  second.draft.pin();
  await second.idle;
  expect((await Keeper.open(SHELF, first.id)).draft.baseline).toEqual(second.draft.files);
  expect(Object.keys((await exportDrafts()).drafts[first.id].files)).toHaveLength(SMALL.size);
  await SHELF.remove(first.id);
  expect(await withDrafts((db) => db.count("files"))).toBe(0);
});

test("a draft that was stored, or saved again, by a release with no history opens whole", async () => {
  using _ = freshProfile();
  const keeper = await Keeper.create(SHELF, SMALL);
  keeper.draft.set(CARDS, COST, 4);
  await keeper.idle;
  const files = withField(SMALL, CARDS, COST, 12);
  for (const id of ["old", keeper.id]) {
    await withDrafts(async (db) => {
      await db.put("headers", { id, name: "My World", revision: 9, savedAt: 1 }, id);
      for (const [path, bytes] of files) await db.put("files", bytes, [id, path]);
    });
    const { draft } = await Keeper.open(SHELF, id);
    expect([draft.files, draft.canUndo, draft.baseline]).toEqual([files, false, files]);
  }
});

test("drafts of one name are numbered in the order that they came", () => {
  const drafts = [
    ["a", "Cellar", 9],
    ["b", "Cellar", 2],
    ["c", "Attic", 5],
  ];
  const titles = titlesOf(drafts.map(([id, name, at]) => ({ id, name, origin: { at } })));
  expect(Object.fromEntries(titles)).toEqual({ a: "Cellar (2)", b: "Cellar", c: "Attic" });
});
