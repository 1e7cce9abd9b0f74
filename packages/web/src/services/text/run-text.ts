import { inflected } from "@walkers-wake/engine";
import type { Finished, RunInfo } from "@walkers-wake/progression";
import type { SavedRun } from "../saves/saves.ts";

/** "Rising Damp, depth 2". */
export function atDepth(name: string, depth: number): string {
  return depth > 0 ? `${name}, depth ${depth}` : name;
}

export function runTitle({ worldName, daily, packs }: Pick<RunInfo, "worldName" | "daily" | "packs">): string {
  return daily ? `Daily run: ${worldName}` : packs ? `Modded: ${worldName}` : worldName;
}

export function describeRun({ run }: SavedRun): string {
  return `${atDepth(runTitle(run.info), run.info.depth)}, turn ${run.position.view.turn}`;
}

/** An abandoned run shows no summary, so what it earned has to be said. */
export function earnedByAbandoning(
  finished: Pick<Finished, "newFeats" | "fragments"> | null,
  what = "run",
): string | null {
  if (!finished || finished.newFeats.length === 0) return null;
  const { newFeats, fragments } = finished;
  const feats = `the ${inflected("feat", newFeats.length > 1)} ${new Intl.ListFormat("en").format(newFeats.map(({ name }) => name))}`;
  return fragments > 0
    ? `The ${what} that you abandoned earned ${feats}, and ${fragments} Memory Fragments.`
    : `The ${what} that you abandoned earned ${feats}.`;
}
