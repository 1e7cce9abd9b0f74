import { expect, test } from "bun:test";
import { unpack } from "@walkers-wake/worlds/packed";
import { HOME, WORLDS } from "../../../worlds/test/packs.ts";
import { faultsOf } from "../../test/drafts.ts";
import { check } from "./check.ts";
import { Draft } from "./draft.ts";
import { CARDS, dataOf, PACK, withField } from "./files.ts";
import { knowWorlds, replaceable } from "./pack.ts";
import { packPlaces, withPlaced } from "./pack-places.ts";
import { beginPack } from "./remix.ts";
import { deleteCard, rename } from "./rename.ts";
import { exportDraft } from "./transfer.ts";

knowWorlds(WORLDS);
const [OF_WORLD, OF_JOURNEY] = [beginPack("a", "A", HOME.world), beginPack("a", "A")];

test.each([[OF_WORLD], [OF_JOURNEY]])("a pack follows a rename, and is exported as it is", async (files) => {
  const renamed = rename(files, CARDS, ["cardTemplates", "Borrowed Spanner"], "Wrench");
  expect(faultsOf(renamed)).toEqual([]);
  expect(JSON.stringify(dataOf(renamed, PACK))).toContain("Wrench");
  const { name, bytes } = (await exportDraft(new Draft(renamed))).value;
  expect([name, (await unpack(new Blob([bytes]))).value]).toEqual(["a.wakeworld", renamed]);
});

test("a card is put in each place, and taken out again", () => {
  for (const [files, name] of [
    [OF_WORLD, "Borrowed Spanner"],
    [OF_WORLD, "Jammed Toolbox"],
    [OF_JOURNEY, "Borrowed Spanner"],
  ])
    for (const [index, { path, count, isSingle }] of packPlaces(files, name).entries()) {
      const by = isSingle && count > 0 ? -1 : 1;
      const changed = withPlaced(files, path, name, by);
      expect([packPlaces(changed, name)[index].count, faultsOf(changed)]).toEqual([count + by, []]);
      expect(packPlaces(withPlaced(changed, path, name, -by), name)).toEqual(packPlaces(files, name));
    }
});

test("deleting a card takes it out of pack.json", () => {
  expect(faultsOf(deleteCard(OF_WORLD, "Jammed Toolbox"))).toEqual([]);
  expect(faultsOf(deleteCard(OF_JOURNEY, "Thin Soles"))).toEqual([]);
});

test("a copy of a card that the pack extends is valid, and changes nothing", () => {
  const copied = (files) =>
    replaceable(files).reduce((sofar, [name, card]) => withField(sofar, CARDS, ["cardTemplates", name], card), files);
  expect(check(copied(OF_WORLD)).value.entry.world.templates).toMatchObject(HOME.world.templates);
  expect([replaceable(OF_JOURNEY).length > 50, faultsOf(copied(OF_JOURNEY))]).toEqual([true, []]);
});

test("a pack's sketch counts the Omens that it lists among the Journey's", () => {
  const { omens } = dataOf(OF_JOURNEY, PACK);
  expect(new Draft(OF_JOURNEY).sketch.omens).toEqual(expect.arrayContaining([omens[0], "Long Grass"]));
  expect(new Draft(OF_WORLD).sketch.omens).toBeUndefined();
});
