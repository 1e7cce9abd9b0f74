import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { hashText } from "./hash.ts";

export type StreamState = readonly number[];

/** Letter case, outer spaces and the way that an accent was typed do not make another seed. */
export const normalizeSeed = (seed: string): string => seed.trim().toLowerCase().normalize("NFC");

/** Hashed, because the generator's own seeding gives neighbouring seeds related output. */
export const seedStream = (seed: string, name: string): StreamState => hashText(name, "\n", seed);

/** A working copy of a stream. Store `state` again after drawing from it. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: StreamState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): StreamState {
    return this.generator.getState();
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return uniformInt(this.generator, 0, bound - 1);
  }

  /** Where to put a card among this many. */
  place(cards: number): number {
    return this.below(cards + 1) | 0;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new Error("There is nothing to pick from");
    return items[this.below(items.length)] as T;
  }

  /** Up to `count` different items, in random order. */
  take<T>(items: readonly T[], count: number): T[] {
    const pool = items.slice();
    const taken = Math.min(count, pool.length);
    for (let i = 0; i < taken && i < pool.length - 1; i++) {
      // The generator gives its whole numbers as doubles, which are slow to index with.
      const j = (i + this.below(pool.length - i)) | 0;
      const held = pool[i] as T;
      pool[i] = pool[j] as T;
      pool[j] = held;
    }
    return taken < pool.length ? pool.slice(0, taken) : pool;
  }

  shuffle<T>(items: readonly T[]): T[] {
    return this.take(items, items.length);
  }
}
