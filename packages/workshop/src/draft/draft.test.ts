import { describe, expect, test } from "bun:test";
import { faultsOf, SHIPPED, SMALL } from "../../test/drafts.ts";
import { valueAt } from "../json/paths.ts";
import { check } from "./check.ts";
import { Draft } from "./draft.ts";
import { CARDS, dataOf, FEATS, JOURNEY, textOf, withField, withText } from "./files.ts";
import { Keeper } from "./keeper.ts";
import { mapOf, waysTo } from "./map.ts";
import { placesFor, withCopies } from "./places.ts";
import { RECIPES, withRecipe } from "./recipes.ts";
import { beginPack, remix } from "./remix.ts";
import { removalOf } from "./removal.ts";
import { deleteCard, rename } from "./rename.ts";
import { exportDraft, importFiles } from "./transfer.ts";

const COST = ["cardTemplates", "Puddle", "cost"];
const costIn = ({ files }) => valueAt(dataOf(files, CARDS), COST);
const errorsOf = (files) => check(files).problems.filter(({ severity }) => severity === "error");

test.each(SHIPPED)("a remix of %s has its rules, its pictures and no error", (_, entry, source) => {
  const draft = new Draft(remix(source(), "mine", "Mine"));
  const { world, meta, assets, owns, passage } = draft.report.value.entry;
  expect([world, meta.name, owns, passage]).toEqual([{ ...entry.world, id: "mine" }, "Mine", [], entry.passage]);
  expect(Object.keys(assets)).toEqual(expect.arrayContaining(Object.keys(entry.assets)));
  expect(draft.sketch.templates).toEqual(world.templates);
  expect(draft.report.problems.filter(({ file }) => file.startsWith("scenarios"))).toEqual([]);
});

test("typing in one field is one step of undo, and a new edit ends redo", () => {
  const draft = new Draft(SMALL);
  for (const cost of [1, 12]) draft.set(CARDS, COST, cost, true);
  draft.set(CARDS, COST, 0);
  expect(draft.checked().problems).toContainEqual(expect.objectContaining({ severity: "error", path: COST }));
  draft.undo();
  expect(costIn(draft)).toBe(12);
  draft.undo();
  expect([draft.files, draft.canUndo]).toEqual([SMALL, false]);
  draft.redo();
  draft.set(CARDS, COST, 7);
  expect([costIn(draft), draft.canRedo]).toEqual([7, false]);
});

test("a world that is exported, opened and exported again is the same bytes, with its comments", async () => {
  const draft = new Draft(withText(SMALL, CARDS, (text) => `\uFEFF// mine\n${text}`.replaceAll("\n", "\r\n")));
  const { name, bytes } = (await exportDraft(draft)).value;
  const again = new Draft((await importFiles([new File([bytes], name)])).value);
  expect([name, textOf(again.files, CARDS)]).toEqual(["my-world.wakeworld", textOf(draft.files, CARDS)]);
  expect((await exportDraft(again)).value.bytes).toEqual(bytes);
});

describe("a rename follows every reference", () => {
  test("to a card, however it is typed, in acts, feats, scenarios and journey.json", () => {
    let files = withText(SMALL, CARDS, (text) => text.replace('"templateId": "Puddle"', '"TemplateID": " puddle"'));
    files = withField(files, FEATS, [0, "conditions", 1, "statId"], "witness.Puddle.seenCount");
    files = withField(files, JOURNEY, ["always", 1], ["Puddle"]);
    files = rename(files, CARDS, ["cardTemplates", "Puddle"], "Pond");
    expect(faultsOf(files)).toEqual([]);
    expect(check(files).value.entry.world.acts[0].cards).toContain("Pond");
  });

  test("to every card, pool, counter, mark and keyword of the cookbook", () => {
    let files = RECIPES.filter(
      ({ data }) => data.counters || data.marks || data.boonPools || /upgrade/.test(JSON.stringify(data)),
    ).reduce((sofar, recipe) => withRecipe(sofar, recipe).files, SMALL);
    files = withField(files, CARDS, ["starterDeck"], [{ templateId: "Knife+", count: 6 }]);
    let count = 0;
    for (const field of ["cardTemplates", "boonPools", "counters", "marks", "keywords"]) {
      const declared = dataOf(files, CARDS)[field];
      for (const step of Array.isArray(declared) ? declared.keys() : Object.keys(declared))
        files = rename(files, CARDS, [field, step], `Name ${++count}`);
    }
    expect(errorsOf(files)).toEqual([]);
    expect(textOf(files, CARDS)).not.toMatch(/"(Knife\+?|Air|Wet|tools)"/);
  });
});

test.each(RECIPES.map((recipe) => [recipe.title, recipe]))(
  "the recipe %s can be inserted twice, and its cards appear",
  (_, recipe) => {
    const once = withRecipe(SMALL, recipe);
    const twice = withRecipe(once.files, recipe);
    expect(errorsOf(twice.files)).toEqual([]);
    expect(faultsOf(twice.files).filter((fault) => /"[^"+]*" can never appear/.test(fault))).toEqual([]);
    expect(once.lines).not.toBeEmpty();
    expect(twice.added).not.toEqual(once.added);
    expect(valueAt(dataOf(twice.files, CARDS), twice.added)).toBeDefined();
  },
);

test("a deleted card leaves its acts and pools, and an added copy goes before The Walker", () => {
  expect(faultsOf(deleteCard(deleteCard(SMALL, "Burst Pipe"), "Crowbar"))).toEqual([]);
  const { sketch } = new Draft(SMALL);
  let files = withCopies(SMALL, placesFor(sketch, "Tool Shed")[2].path, "Tool Shed", 1);
  files = withCopies(files, placesFor(sketch, "Bucket")[0].path, "Bucket", 1);
  const { acts, starterDeck } = check(files).value.entry.world;
  expect([acts[2].cards.at(-2), starterDeck.toSorted()]).toEqual([
    "Tool Shed",
    [...sketch.starterDeck, "Bucket"].sort(),
  ]);
});

test("a recipe says what it added, to a world or a pack", () => {
  const oxygen = RECIPES.find(({ title }) => title.startsWith("Oxygen"));
  const { lines } = withRecipe(SMALL, oxygen);
  expect(lines).toContain("The counter Oxygen.");
  expect(lines).toContain("Air Pocket has one copy in “Starter deck”.");
  expect(lines.join()).toMatch(/A world rule: .*HP/);
  expect(faultsOf(withRecipe(beginPack("a", "A", SHIPPED[0][1].world), oxygen).files)).toEqual([]);
});

test("a removal names the lists that lose a card, and whatever is left naming it", () => {
  const gift = withField(SMALL, CARDS, ["cardTemplates", "Puddle", "onCleared"], {
    kind: "GainCard",
    template: "Dry Socks",
  });
  expect(removalOf(gift, CARDS, ["cardTemplates", "Dry Socks"])).toMatchObject({
    lists: ["the pool tools"],
    users: expect.arrayContaining(["Puddle"]),
  });
  expect(removalOf(SMALL, CARDS, ["cardTemplates", "Burst Pipe"])).toMatchObject({
    lists: ["act 2", "act 3"],
    users: [],
  });
  expect(removalOf(SMALL, CARDS, ["boonPools", "tools"]).users).toEqual(["Tool Shed"]);
  expect(removalOf(SMALL, CARDS, ["keywords", 0]).users).toContain("Bucket");
});

test("the map shows the ways to a card, and what has none", () => {
  const map = mapOf(new Draft(withField(SMALL, CARDS, ["cardTemplates", "Lost"], { kind: "player" })).sketch);
  const names = (nodes) => [...nodes].map(({ name }) => name);
  expect(names(waysTo(map.find(({ name }) => name === "Bucket")))).toEqual([
    "Bucket",
    "tools",
    "Tool Shed",
    "Act 1",
    "Act 2",
  ]);
  expect(names(map.filter(({ depth }) => depth === undefined))).toEqual(["Lost"]);
});

describe("saving", () => {
  function memoryShelf() {
    const drafts = new Map();
    return {
      drafts,
      read: async (id) => drafts.get(id),
      watch: () => () => {},
      async write(header, changes) {
        if (this.isFull) throw new Error("full");
        const old = drafts.get(header.id);
        if ((old?.revision ?? 0) !== header.revision - 1) return false;
        const files = [...new Map([...(old?.files ?? []), ...changes])].filter(([, bytes]) => bytes);
        return Boolean(drafts.set(header.id, { ...header, files: new Map(files) }));
      },
    };
  }
  const edit = (keeper, cost) => {
    keeper.draft.set(CARDS, COST, cost);
    return keeper.idle;
  };

  test("a second tab follows the first, and one that did not hear overwrites nothing", async () => {
    const shelf = memoryShelf();
    const first = await Keeper.create(shelf, SMALL);
    const second = await Keeper.open(shelf, first.id);
    await edit(first, 8);
    await second.catchUp();
    expect(costIn(second.draft)).toBe(8);
    await edit(second, 9);
    await edit(first, 4);
    expect([first.hasForked, [...shelf.drafts.values()].map(costIn)]).toEqual([true, [9, 4]]);
    expect(shelf.drafts.get(first.id).files.size).toBe(SMALL.size);
  });

  test("what could not be stored goes with the next write", async () => {
    const shelf = Object.assign(memoryShelf(), { isFull: true });
    const keeper = await Keeper.create(shelf, SMALL);
    expect([keeper.isFailing, keeper.isSaved]).toEqual([true, false]);
    shelf.isFull = false;
    await edit(keeper, 8);
    expect([keeper.isFailing, shelf.drafts.get(keeper.id).files]).toEqual([false, keeper.draft.files]);
  });
});
