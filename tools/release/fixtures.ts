import { join } from "node:path";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { readFolder } from "@walkers-wake/worlds/disk";
import { packFiles } from "@walkers-wake/worlds/packed";
import { toMod } from "../../packages/web/src/services/mods/read.ts";
import { formatLink } from "../../packages/web/src/services/replay/link.ts";
import { deal, Run } from "../../packages/web/src/services/run/run.ts";
import { replayOf } from "../../packages/web/src/services/run/story.ts";
import { NAME } from "../../packages/web/src/services/saves/connection.ts";
import { exportSaves } from "../../packages/web/src/services/saves/export.ts";
import type { SlotName } from "../../packages/web/src/services/saves/formats.ts";
import { type SavedRun, Saves } from "../../packages/web/src/services/saves/saves.ts";
import { dumpDatabase } from "./dump.ts";
import { recordJourneys } from "./journeys.ts";
import { freshProfile } from "./profile.ts";
import { type ChosenRun, chooseRuns } from "./runs.ts";
import { recordDraft, recordPack } from "./workshop.ts";

function play(saves: Saves, slot: SlotName, { entry, info, log }: ChosenRun, actions = log.actions.length): SavedRun {
  const saved = saves.begin(slot, entry, new Run(entry.world, deal(entry.world, info, log.modifiers)));
  for (const action of log.actions.slice(0, actions)) saved.run.dispatch(action);
  return saved;
}

/** Everything that today's game stores or shares, by path, as its own code writes it. */
export async function recordFixtures(): Promise<Map<string, Uint8Array | string>> {
  using _ = freshProfile();
  const source = readFolder(join(import.meta.dir, "mod")).value;
  const packed = source && (await packFiles(source.files)).value;
  if (!source || !packed) throw new Error("tools/release/mod is not valid. `wake validate` says why.");
  const saves = await Saves.open(worldDataRegistry);
  await saves.mods.install(toMod(source));
  const pack = await recordPack(saves);
  const runs = [...chooseRuns([...saves.mods.registry.values()]), pack.run];

  const files = new Map<string, Uint8Array | string>([[`${source.entry.id}.wakeworld`, packed]]);
  files.set("workshop/pack.wakeworld", pack.packed);
  files.set("workshop/drafts.dump", await recordDraft(source.files));
  const links: string[] = [];
  for (const [index, chosen] of runs.entries()) {
    const saved = play(saves, "main", chosen);
    await saves.finish(saved);
    const { entry, run } = saved;
    const name = `${entry.id}-${index + 1}`;
    files.set(`replays/${name}.replay`, JSON.stringify(replayOf(entry.world, run.recording)));
    links.push(`${name} ${await formatLink(entry, run.recording)}\n`);
  }
  // A shipped world's run and the mod's are left suspended, each at its first choice.
  for (const slot of ["main", "practice"] as const) {
    const chosen = runs.find(({ entry }) => (entry.isMod ? "practice" : "main") === slot) as ChosenRun;
    play(
      saves,
      slot,
      chosen,
      Math.max(
        0,
        chosen.log.actions.findIndex(({ type }) => type === "Choose"),
      ),
    );
  }
  for (const [path, text] of await recordJourneys(saves, source.entry.id)) files.set(path, text);
  await saves.database.write([]);
  files.set("links.txt", links.join(""));
  files.set("exported.save", (await exportSaves(saves)).text);
  return files.set("database.dump", await dumpDatabase(NAME));
}
