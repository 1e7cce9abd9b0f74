import { baseOf } from "@walkers-wake/engine";
import { reach } from "@walkers-wake/worlds/authoring";
import type { WorldPackage } from "@walkers-wake/worlds/package";

const LOOKS = /^(insetKey|flavour|help|icon)$/;

function textOf(rules: unknown): string {
  return JSON.stringify(rules, (key, value) => (typeof value === "string" && LOOKS.test(key) ? undefined : value));
}

/**
 * All of a world that a run can meet. A bot studies the rest too, and may play a seed otherwise for it, so two worlds
 * that agree in this must share their runs, or noise would be shown as a change.
 */
export function rulesOf({ entry: { world } }: WorldPackage): string {
  const { id, packs, tags, templates, boonPools, counters = {}, marks = {}, acts, ...rest } = world;
  const met = reach(world);
  const those = (table: object, isMet: (name: string) => boolean): unknown[] =>
    Object.entries(table).filter(([name]) => isMet(name));
  const played = textOf([
    { ...rest, acts: acts.map(({ name, ...act }) => act) },
    those(templates, (name) => met.card.has(name) || met.card.has(baseOf(world, name) ?? "")),
    those(boonPools, (name) => met.pool.has(name)),
    those(marks, (name) => met.mark.has(name)),
  ]);
  return played + textOf(those(counters, (name) => played.includes(JSON.stringify(name))));
}
