import { BOTS, playRun } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, playBack } from "@walkers-wake/engine";
import { type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import type { PackageFiles } from "@walkers-wake/worlds/package";
import { packFiles } from "@walkers-wake/worlds/packed";
import { readPack } from "@walkers-wake/worlds/packs";
import { SHELF } from "../../packages/web/src/services/drafts/shelf.ts";
import { DRAFTS } from "../../packages/web/src/services/drafts/store.ts";
import type { Saves } from "../../packages/web/src/services/saves/saves.ts";
import { CARDS, META, PACK, withField, withText } from "../../packages/workshop/src/draft/files.ts";
import { Keeper } from "../../packages/workshop/src/draft/keeper.ts";
import { beginPack } from "../../packages/workshop/src/draft/remix.ts";
import { dumpDatabase } from "./dump.ts";
import type { ChosenRun } from "./runs.ts";

const MOST_TRIES = 50;
const CARD = "Released Spanner";

/** Installs an add-on pack for a shipped world. Gives its file, and a finished run in which its card is played. */
export async function recordPack(saves: Saves): Promise<{ packed: Uint8Array; run: ChosenRun }> {
  const base = [...worldDataRegistry.values()][0] as WorldEntry;
  const card = { kind: "player", effect: { kind: "DealProgress", base: 4 } };
  const begun = withField(
    beginPack("released-pack", "Released Pack", base.world),
    CARDS,
    ["cardTemplates", CARD],
    card,
  );
  const files = withField(begun, PACK, ["addToStarterDeck"], [{ templateId: CARD, count: 2 }]);
  const [{ value: added }, { value: packed }] = [readPack(files, worldDataRegistry), await packFiles(files)];
  if (!added || !packed) throw new Error("The Workshop's starter pack is not valid.");
  const packs = await saves.mods.openPacks();
  await packs.install(added);
  const entry = packs.onWorld(base);
  const [{ id: worldId, world, meta }, modifiers] = [entry, DEFAULT_RUN_MODIFIERS];
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const seed = `released ${attempt}`;
    const { actions, state } = playRun(world, BOTS.planner, seed, modifiers);
    const log = { world, modifiers, seed, actions };
    const isUsed = playBack(log).events.some((event) => event.type === "CardPlayed" && event.card.templateId === CARD);
    const info = { worldId, worldName: meta.name, seed, depth: 0, unlocks: [], packs: world.packs };
    if (isUsed && (state.status === "won" || state.status === "lost")) return { packed, run: { entry, info, log } };
  }
  throw new Error("No bot run played the pack's card.");
}

/** Stores a draft with pictures, a comment, and a step each of undo and redo. Gives the database that holds it. */
export async function recordDraft(files: PackageFiles): Promise<string> {
  const keeper = await Keeper.create(SHELF, files);
  const { draft } = keeper;
  draft.change(withText(draft.files, CARDS, (text) => `// A draft.\n${text}`));
  draft.set(META, ["name"], "Undone");
  draft.undo();
  await keeper.idle;
  keeper.close();
  return dumpDatabase(DRAFTS);
}
