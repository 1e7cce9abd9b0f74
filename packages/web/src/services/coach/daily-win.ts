import { dailyWorldId, type Proof } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import { deal, Run } from "../run/run.ts";
import type { Recording } from "../run/story.ts";
import { prove, type Watcher } from "./prove.ts";

/** Installed worlds take no part. */
export function dailyEntry(date: string): WorldEntry {
  return worldDataRegistry.get(dailyWorldId([...worldDataRegistry.keys()], date)) as WorldEntry;
}

/** The day's deal, with the bot's win of it. */
export function dailyProof(date: string, watcher?: Watcher): Promise<Proof> {
  return prove({ name: "daily", input: { world: dailyEntry(date).world, date } }, watcher);
}

export async function dailyWin(date: string): Promise<{ entry: WorldEntry; recording: Recording }> {
  const [entry, { seed, actions }] = [dailyEntry(date), await dailyProof(date)];
  const info = { worldId: entry.id, worldName: entry.meta.name, seed, depth: 0, unlocks: [] };
  const run = new Run(entry.world, deal(entry.world, info, DEFAULT_RUN_MODIFIERS));
  for (const action of actions) run.dispatch(action);
  return { entry, recording: run.recording };
}
