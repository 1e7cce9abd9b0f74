import { normalizeSeed } from "@walkers-wake/engine";
import { atDepth, buildRunModifiers, deepestOpen, UNLOCK_CATALOG } from "@walkers-wake/progression";
import { findWorld, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { today } from "./daily.ts";
import { loadoutIn } from "./mods/entry.ts";
import { LINK_PREFIX, parseLink } from "./replay/link.ts";
import { formatRoute, type MenuName, type Route, type RunRequest } from "./route.ts";
import { deal, Run } from "./run/run.ts";
import { seedFrom } from "./run/seed.ts";
import { messageOf } from "./saves/refused.ts";
import type { SavedRun, Saves } from "./saves/saves.ts";

/** Where the player is, and the ways to go elsewhere. */
export class Game {
  route: Route = { screen: "title" };
  /** Why the last thing that the player asked for was not done. */
  message: string | null = null;
  onChange: () => void = () => {};

  constructor(
    readonly registry: WorldRegistry,
    readonly saves: Saves,
  ) {
    saves.onChange = () => this.changed();
  }

  go(to: Route | MenuName, message: string | null = null): void {
    this.route = typeof to === "string" ? { screen: to } : to;
    this.message = message;
    this.changed();
  }

  resume(saved: SavedRun): void {
    this.go({ screen: "table", saved });
  }

  /** Starts a run, asking first if another is in progress. A blank seed means a fresh one. */
  play(entry: WorldEntry, seed: string | null, depth: number): void {
    this.request({ entry, seed: seedFrom(seed), depth: Math.min(depth, deepestOpen(this.saves.profile, entry.id)) });
  }

  request(request: RunRequest): void {
    const current = this.saves.runs.main;
    if (current) this.go({ screen: "replace", request, current });
    else this.start(request);
  }

  start({ entry, seed, depth, daily }: RunRequest): void {
    const unlocks = daily ? [] : loadoutIn(entry, this.saves.profile);
    const modifiers = atDepth(buildRunModifiers(unlocks, UNLOCK_CATALOG), depth);
    const info = {
      worldId: entry.id,
      worldName: entry.meta.name,
      seed,
      depth,
      unlocks,
      ...(daily && { daily }),
      ...(entry.isMod && { isMod: entry.isMod }),
    };
    this.resume(this.saves.begin("main", entry, new Run(entry.world, deal(entry.world, info, modifiers))));
  }

  /** Does something that may be refused. If it is, the player stays where they are, and is told why. */
  async attempt(action: () => Promise<void>): Promise<void> {
    await action().catch((error) => this.go(this.route, messageOf(error)));
  }

  /** Goes where an address leads: `?world=<id>&seed=<text>&depth=<n>`, `?daily`, `?practice`, or a replay link. */
  async open({ search, hash }: Pick<Location, "search" | "hash">): Promise<void> {
    const query = new URLSearchParams(search);
    const { practice } = this.saves.runs;
    const worldId = query.get("world");
    if (hash.startsWith(LINK_PREFIX)) {
      this.route = { screen: "title" };
      await this.attempt(async () =>
        this.go({ screen: "replay", ...(await parseLink(hash, (id, version) => this.saves.findVersion(id, version))) }),
      );
    } else if (query.has("daily")) {
      this.go({ screen: "daily", date: today() });
    } else if (query.has("practice") && practice) {
      this.resume(practice);
    } else if (worldId !== null) {
      this.openRun(worldId, query.get("seed"), Math.max(0, Math.trunc(Number(query.get("depth"))) || 0));
    }
  }

  private openRun(worldId: string, seed: string | null, depth: number): void {
    const current = this.saves.runs.main;
    const entry = findWorld(worldId, this.registry);
    const info = current?.run.info;
    if (
      current &&
      info?.worldId === (entry?.id ?? worldId) &&
      info.seed === normalizeSeed(seed ?? "") &&
      info.depth === depth
    )
      this.resume(current);
    else if (entry) this.play(entry, seed, depth);
    else this.go("worlds", `There is no world called “${worldId}”. Choose one of these.`);
  }

  private changed(): void {
    // A replay that came from a link keeps that link, so that it survives a reload.
    const fragment = this.route.screen === "replay" ? location.hash : "";
    const address = location.pathname + formatRoute(this.route) + fragment;
    if (address !== location.pathname + location.search + location.hash) history.replaceState(null, "", address);
    this.onChange();
  }
}

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  return useContext(GameContext) as Game;
}
