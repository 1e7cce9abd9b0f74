import { findWorld, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import { Run } from "./run/run.ts";
import { seedFrom } from "./run/seed.ts";

export type Route =
  | { readonly screen: "title" }
  | { readonly screen: "worlds"; readonly message?: string }
  | { readonly screen: "table"; readonly entry: WorldEntry; readonly run: Run };

export function startRun(entry: WorldEntry, seed: string | null): Route {
  return { screen: "table", entry, run: new Run(entry.world, seedFrom(seed)) };
}

/** `?world=<id>&seed=<text>` opens that run. */
export function parseRoute(search: string, registry: WorldRegistry): Route {
  const query = new URLSearchParams(search);
  const id = query.get("world");
  if (id === null) return { screen: "title" };
  const entry = findWorld(id, registry);
  return entry
    ? startRun(entry, query.get("seed"))
    : { screen: "worlds", message: `There is no world called “${id}”. Choose one of these.` };
}

export function formatRoute(route: Route): string {
  return route.screen === "table" ? `?${new URLSearchParams({ world: route.entry.id, seed: route.run.seed })}` : "";
}
