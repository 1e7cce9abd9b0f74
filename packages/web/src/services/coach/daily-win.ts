import { dailyWorldId, type Proof } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import { deal, Run } from "../run/run.ts";
import type { Recording } from "../run/story.ts";
import { startJob } from "./start-job.ts";

const proofs = new Map<string, Proof>();

/** Installed worlds take no part. */
export function dailyEntry(date: string): WorldEntry {
  return worldDataRegistry.get(dailyWorldId([...worldDataRegistry.keys()], date)) as WorldEntry;
}

/** The day's deal, with the bot's win of it. It is worked out once, and `onDeal` hears of each deal that is tried. */
export function dailyProof(date: string, onDeal?: (deal: number) => void, signal?: AbortSignal): Promise<Proof> {
  return new Promise((resolve, reject) => {
    const known = proofs.get(date);
    if (known) return resolve(known);
    const cancel = startJob({ name: "daily", input: { world: dailyEntry(date).world, date } }, (state) => {
      if (state.status === "working") return onDeal?.(state.progress ?? 1);
      if (state.status !== "done" || !state.result) return reject(new Error(`No deal was proved for ${date}`));
      proofs.set(date, state.result);
      resolve(state.result);
    });
    signal?.addEventListener("abort", cancel);
  });
}

export async function dailyWin(date: string): Promise<{ entry: WorldEntry; recording: Recording }> {
  const [entry, { seed, actions }] = [dailyEntry(date), await dailyProof(date)];
  const info = { worldId: entry.id, worldName: entry.meta.name, seed, depth: 0, unlocks: [] };
  const run = new Run(entry.world, deal(entry.world, info, DEFAULT_RUN_MODIFIERS));
  for (const action of actions) run.dispatch(action);
  return { entry, recording: run.recording };
}
