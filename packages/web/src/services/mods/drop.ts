import type { Game } from "../game.ts";

/** Files that were dropped on the game, until the Mods screen takes them. */
export const dropped: File[] = [];

/** A file may be dropped on any screen. A run in progress is saved, so it is safe to leave. */
export function followDrops(game: Game): void {
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    dropped.push(...files);
    game.go("mods");
  });
}
