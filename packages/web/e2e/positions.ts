import { BOTS, playRun } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, FORMAT_VERSION, formatLine, hashJson } from "@walkers-wake/engine";
import { worldDataRegistry } from "@walkers-wake/worlds";
import { deal, Run } from "../src/services/run/run.ts";
import { Controls } from "../src/table/controls/controls.ts";
import { leaveGame, putRecords } from "./storage.ts";

/** Each position between the moves of some planner runs of a world. */
export function* positionsIn(entry, seeds) {
  const { id, meta, world } = entry;
  for (const seed of seeds) {
    const info = { worldId: id, worldName: meta.name, seed, depth: 0, unlocks: [] };
    const run = new Run(world, deal(world, info, DEFAULT_RUN_MODIFIERS));
    for (const action of playRun(world, BOTS.planner, seed).actions) {
      const { view } = run.position;
      yield { entry, view, progress: run.progress, name: `${id} ${seed} move ${run.progress.story.actions.length}` };
      run.dispatch(action);
    }
  }
}

export function controlsAt({ entry, progress }) {
  return new Controls(new Run(entry.world, progress), () => {});
}

export function mostBy(items, measure) {
  return items.map((item) => [measure(item), item]).sort(([a], [b]) => b - a)[0][1];
}

export const textLength = (lines) => lines.map(formatLine).join(" ").length;

export const ENTRIES = [...worldDataRegistry.values()];

/** Takes up a position as a suspended run. The game must have run once. */
export async function openPosition(table, { entry, progress }) {
  const { page } = table;
  const worldHash = hashJson(entry.world);
  await leaveGame(page);
  await putRecords(page, {
    worlds: { [worldHash]: { formatVersion: FORMAT_VERSION, entry } },
    current: { main: { formatVersion: FORMAT_VERSION, worldHash, progress } },
  });
  await table.open(entry.id, progress.story.info.seed);
}
