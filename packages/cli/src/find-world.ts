import { findWorld, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";

/** The world that a WORLD argument names, or why there is none. */
export function resolveWorld(name: string): WorldEntry | string {
  return findWorld(name) ?? `Unknown world "${name}": use ${[...worldDataRegistry.keys()].join(" or ")}`;
}
