import type { Atlas } from "@walkers-wake/journey";
import type { WorldEntry, WorldRegistry } from "@walkers-wake/worlds";
import { type Pack, type Remark, stackJourney, stackWorld } from "@walkers-wake/worlds/packs";

/** What some packs, in their order, make of each world and of the Journey. Applying validates, so each is done once. */
export class Stacks {
  private readonly worlds = new WeakMap<WorldEntry, ReturnType<typeof stackWorld>>();
  private journey?: { readonly pool: readonly WorldEntry[]; readonly atlas: Atlas };

  private ofJourney?: readonly Remark[];

  constructor(private readonly packs: readonly Pack[]) {}

  /** The same object, if no pack applies. */
  onWorld(entry: WorldEntry): WorldEntry {
    return this.stackOf(entry).value;
  }

  /** It has `packs` only if some pack applies. */
  atlasFor(pool: readonly WorldEntry[]): Atlas {
    const known = this.journey;
    if (known?.pool.length === pool.length && pool.every((entry, place) => known.pool[place] === entry))
      return known.atlas;
    this.journey = { pool, atlas: stackJourney(pool, this.packs).value };
    return this.journey.atlas;
  }

  remarks(registry: WorldRegistry): Remark[] {
    const extended = new Set(this.packs.map((pack) => pack.extends));
    this.ofJourney ??= stackJourney([], this.packs).remarks;
    return [
      ...this.ofJourney,
      ...[...registry.values()].flatMap((entry) => (extended.has(entry.id) ? this.stackOf(entry).remarks : [])),
    ];
  }

  private stackOf(entry: WorldEntry): ReturnType<typeof stackWorld> {
    const stack = this.worlds.get(entry) ?? stackWorld(entry, this.packs);
    this.worlds.set(entry, stack);
    return stack;
  }
}
