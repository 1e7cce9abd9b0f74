import { times } from "./math";

/** Repeatable 0..1 value for a cell of the integer grid. */
export function hash(x: number, y = 0, z = 0): number {
  let h = Math.imul(x, 374761393) ^ Math.imul(y, 668265263) ^ Math.imul(z, 1440662683);
  h = Math.imul(h ^ (h >>> 15), 1274126177);
  h = Math.imul(h ^ (h >>> 13), 1911520717);
  return ((h ^ (h >>> 16)) >>> 0) / 4294967296;
}

export type Random = (low?: number, high?: number) => number;

/** Seeded random numbers, so that every build draws the same picture. */
export function random(seed: number): Random {
  let count = 0;
  return (low = 0, high = 1) => low + (high - low) * hash(++count, seed, 17);
}

/** `count` things, made in turn from the same seeded numbers. */
export function scatter<T>(count: number, seed: number, make: (next: Random, i: number) => T): T[] {
  const next = random(seed);
  return times(count, (i) => make(next, i));
}

const LATTICE = Float32Array.from({ length: 32768 }, (_, i) => hash(i, 5, 9));
const cell = (x: number, y: number, z: number): number => LATTICE[(x + y * 181 + z * 5701) & 32767];
const ease = (t: number): number => t * t * (3 - 2 * t);
const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

export function noise(x: number, y: number, z = 0): number {
  const i = Math.floor(x) | 0,
    j = Math.floor(y) | 0,
    k = Math.floor(z) | 0;
  const u = ease(x - i),
    v = ease(y - j);
  const near = lerp(lerp(cell(i, j, k), cell(i + 1, j, k), u), lerp(cell(i, j + 1, k), cell(i + 1, j + 1, k), u), v);
  const far = lerp(
    lerp(cell(i, j, k + 1), cell(i + 1, j, k + 1), u),
    lerp(cell(i, j + 1, k + 1), cell(i + 1, j + 1, k + 1), u),
    v,
  );
  return lerp(near, far, ease(z - k));
}

/** Layered noise, mostly within 0.3..0.7: stains, clouds, drifts. */
export function clouds(x: number, y: number, z = 0, octaves = 4): number {
  let sum = 0,
    total = 0;
  for (let i = 0, weight = 1; i < octaves; i++, weight *= 0.55) {
    sum += noise(x, y, z) * weight;
    total += weight;
    const turned = x * 1.7 + y * 1.2 + 7;
    y = y * 1.7 - x * 1.2 + 3;
    x = turned;
    z *= 2.1;
  }
  return sum / total;
}

/** 0 along the borders of irregular cells, rising inside them: cracks, veins, streets. */
export function cracks(x: number, y: number): number {
  let first = 9,
    second = 9;
  for (let j = Math.floor(y) - 1; j <= y + 1; j++)
    for (let i = Math.floor(x) - 1; i <= x + 1; i++) {
      const d = (i + cell(i | 0, j | 0, 1) - x) ** 2 + (j + cell(i | 0, j | 0, 2) - y) ** 2;
      second = Math.min(second, Math.max(first, d));
      first = Math.min(first, d);
    }
  return Math.sqrt(second) - Math.sqrt(first);
}
