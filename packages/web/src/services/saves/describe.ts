import type { SavedRun } from "./saves.ts";

export function describeRun({ run }: SavedRun): string {
  const { worldName, depth, daily } = run.info;
  return `${daily ? "Daily run: " : ""}${worldName}${depth > 0 ? `, depth ${depth}` : ""}, turn ${run.position.view.turn}`;
}
