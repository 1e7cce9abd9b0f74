import { type Card, hostsOf, type PlayerView, stepsOf, type World } from "@walkers-wake/engine";
import type { Rect } from "../geometry.ts";

/** A keepsake, the world's own rules, or the pile of cards that are set aside. */
export type TrayEntry = Card | "rules" | "held";

/** One place in the tray. The last stands for all the entries that have none of their own. */
export interface Token {
  readonly entries: readonly [TrayEntry, ...TrayEntry[]];
  readonly rect: Rect;
}

const GAP = 4;

const needs = new WeakMap<World, boolean>();

function needsTray(world: World): boolean {
  const fills = (): boolean =>
    Object.values(world.templates).some(({ kind }) => kind === "keepsake") ||
    hostsOf(world).some(({ host }) => stepsOf(host).some(({ effect }) => "to" in effect && effect.to === "held"));
  const isNeeded = needs.get(world) ?? fills();
  needs.set(world, isNeeded);
  return isNeeded;
}

/** Whether a run can have more in its tray than the world's rules. That never changes, so the hand does not jump as a keepsake comes. */
export function mayKeep(world: World, { modifiers }: PlayerView): boolean {
  return modifiers.keepsakes.length > 0 || needsTray(world);
}

export function trayOf({ keepsakes, held }: PlayerView): TrayEntry[] {
  return ["rules", ...keepsakes, ...(held.length > 0 ? ["held" as const] : [])];
}

/** Tokens are no narrower than they are tall, and wide enough for a name where all can be. */
export function placeTray(entries: readonly TrayEntry[] | null, band: Rect, widest: number): Token[] {
  if (!entries) return [];
  const count = Math.min(entries.length, Math.max(1, Math.floor((band.width + GAP) / (band.height + GAP))));
  const share = Math.floor(Math.min(widest, (band.width + GAP) / count - GAP));
  const width = share >= band.height + 56 ? share : band.height;
  return entries.slice(0, count).map((entry, place) => ({
    entries: [entry, ...(place === count - 1 ? entries.slice(count) : [])],
    rect: { ...band, x: band.x + place * (width + GAP), width },
  }));
}
