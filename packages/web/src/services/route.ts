import type { WorldEntry } from "@walkers-wake/worlds";
import type { Recording } from "./run/story.ts";
import type { SavedRun } from "./saves/saves.ts";

export type MenuName = "title" | "worlds" | "destiny" | "feats" | "chronicle" | "saves" | "lesson" | "mods";

export interface RunRequest {
  readonly entry: WorldEntry;
  readonly seed: string;
  readonly depth: number;
  /** The date, if it is a daily run, which takes no Blessings. */
  readonly daily?: string;
}

export type Route =
  | { readonly screen: MenuName }
  /** A run is wanted while another is in progress. */
  | { readonly screen: "replace"; readonly request: RunRequest; readonly current: SavedRun }
  | { readonly screen: "table"; readonly saved: SavedRun }
  | { readonly screen: "daily"; readonly date: string }
  /** `move` is where the replay opens. */
  | {
      readonly screen: "replay" | "review";
      readonly entry: WorldEntry;
      readonly recording: Recording;
      readonly move?: number;
    };

/** What the address bar holds, so that a reload returns to a run. A run that has ended has no address. */
export function formatRoute(route: Route): string {
  if (route.screen === "daily") return "?daily";
  if (route.screen !== "table" || route.saved.ended) return "";
  if (route.saved.slot === "practice") return "?practice";
  const { worldId, seed, depth } = route.saved.run.info;
  return `?${new URLSearchParams({ world: worldId, seed, ...(depth > 0 ? { depth: String(depth) } : {}) })}`;
}
