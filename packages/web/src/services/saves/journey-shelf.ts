import * as z from "zod";
import type { Change, Key } from "./connection.ts";

export const JOURNEY_SLOTS = ["journey", "practice journey"] as const;
export type JourneySlot = (typeof JOURNEY_SLOTS)[number];

/** Records of the `current` store, by key. One that is undefined is deleted. */
export type Records = ReadonlyMap<string, unknown>;

export const pageKey = (slot: JourneySlot, page: number): string => `${slot} page ${page}`;
export const atlasKey = (hash: string): string => `atlas ${hash}`;
/** Of a finished Journey, in `records` and in `replays`. */
export const journeyKey = (id: number): string => `journey ${id}`;

export function journeyIdOf(key: Key): number | undefined {
  return Number(/^journey ([1-9]\d*)$/.exec(String(key))?.[1]) || undefined;
}

export function slotOf(key: Key): JourneySlot | undefined {
  return JOURNEY_SLOTS.find((slot) => key === slot || String(key).startsWith(`${slot} page `));
}

export function captionOf(head: unknown): string | undefined {
  if (head === undefined) return undefined;
  return z.object({ caption: z.string() }).safeParse(head).data?.caption ?? "In progress";
}

/**
 * The suspended Journeys, as the records that they are stored in. It looks into none of them, so the game starts, and
 * exports its save, without the Journey's code.
 */
export class JourneyShelf {
  private readonly records = new Map<string, unknown>();
  private readonly editions = new Map<JourneySlot, readonly Change[]>();

  constructor(current: ReadonlyMap<Key, unknown> = new Map()) {
    for (const [key, value] of current) if (slotOf(key)) this.records.set(String(key), value);
  }

  /** All that it takes to resume each. An Atlas is among it once its Journey has been opened. */
  get changes(): Change[] {
    return [...this.put(this.records), ...[...this.editions.values()].flat()];
  }

  /** How far the Journey in a slot has got, if there is one. */
  caption(slot: JourneySlot): string | undefined {
    return captionOf(this.records.get(slot));
  }

  recordsIn(slot: JourneySlot): Records {
    return new Map([...this.records].filter(([key]) => slotOf(key) === slot));
  }

  /** Notes what a slot's Journey is played from. */
  hold(slot: JourneySlot, edition: readonly Change[]): readonly Change[] {
    this.editions.set(slot, edition);
    return edition;
  }

  /** Takes some records, and gives the changes that store them. */
  put(records: Records): Change[] {
    return [...records].map(([key, value]) => {
      if (value === undefined) this.records.delete(key);
      else this.records.set(key, value);
      return { store: "current", key, value };
    });
  }

  clear(slot: JourneySlot): Change[] {
    this.editions.delete(slot);
    return this.put(new Map([...this.recordsIn(slot).keys()].map((key) => [key, undefined])));
  }
}
