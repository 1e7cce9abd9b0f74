import type { Finished } from "@walkers-wake/progression";
import type { SavedRun } from "./saves.ts";

export function describeRun({ run }: SavedRun): string {
  const { worldName, depth, daily, packs } = run.info;
  return `${daily ? "Daily run: " : packs ? "Modded: " : ""}${worldName}${depth > 0 ? `, depth ${depth}` : ""}, turn ${run.position.view.turn}`;
}

/** An abandoned run shows no summary, so what it earned has to be said. */
export function earnedByAbandoning(
  finished: Pick<Finished, "newFeats" | "fragments"> | null,
  what = "run",
): string | null {
  if (!finished || finished.newFeats.length === 0) return null;
  const { newFeats, fragments } = finished;
  const feats = `${newFeats.length === 1 ? "feat" : "feats"} ${new Intl.ListFormat("en").format(newFeats.map(({ name }) => name))}`;
  return `The ${what} that you abandoned earned the ${feats}${fragments > 0 ? `, and ${fragments} Memory Fragments` : ""}.`;
}
