import { expect } from "bun:test";
import { Keeper } from "../../workshop/src/draft/keeper.ts";
import { SHELF } from "../src/services/drafts/shelf.ts";
import { readMod } from "../src/services/mods/read.ts";
import { restoreDatabase } from "./fixtures.ts";

/** That many packs are installed, are on, and apply to their worlds. */
export async function expectPacksOn({ mods }, count) {
  const packs = await mods.openPacks();
  const applied = packs.installed.flatMap(({ pack }) => packs.onWorld(mods.registry.get(pack.extends)).world.packs);
  expect([applied.filter(Boolean).length, packs.unusable]).toEqual([count, []]);
}

/** The stored drafts open with every byte, no error, and their undo and redo. The packed pack installs. */
export async function expectWorkshopWhole(saves, { pack, dump }, save) {
  await restoreDatabase(dump);
  expect(Object.keys(save.drafts)).not.toBeEmpty();
  for (const [id, { name, files }] of Object.entries(save.drafts)) {
    const { draft } = await Keeper.open(SHELF, id);
    const found = Object.fromEntries([...draft.files].map(([path, bytes]) => [path, bytes.toBase64()]));
    expect([draft.report.value?.entry.meta.name, found]).toEqual([name, files]);
    expect([draft.past, draft.future.length]).toEqual([[draft.baseline], 1]);
  }
  const { value: added } = await readMod(new Blob([await Bun.file(pack).bytes()]), saves.mods.registry);
  await (await saves.mods.openPacks()).install(added);
  await expectPacksOn(saves, 1);
}
