import type { Game } from "../game.ts";
import { placeOfPastJourney } from "../route/address.ts";

/** Files that were dropped on the game, until the Mods screen takes them. */
export const dropped: File[] = [];

/** Opens a Journey's replay file, or says why not. */
export function watchFile(game: Game, file: Blob): Promise<void> {
  return game.attempt(async () => {
    const { openJourneyFile } = await import("../journey/past.ts");
    game.go(placeOfPastJourney("replay", (await openJourneyFile(game.saves, file)).source));
  });
}

/** A file may be dropped on any screen. A run in progress is saved, so it is safe to leave. */
export function followDrops(game: Game): void {
  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    const [first] = files;
    if (first && files.length === 1 && /journey.*\.json$/i.test(first.name)) return void watchFile(game, first);
    dropped.push(...files);
    game.go("mods");
  });
}
