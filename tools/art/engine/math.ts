/** A point, a direction or a linear RGB colour. X is right, Y is up, Z is away. */
export type Vec = readonly [number, number, number];
export type Point = readonly [number, number];

export const add = (a: Vec, b: Vec, k = 1): Vec => [a[0] + b[0] * k, a[1] + b[1] * k, a[2] + b[2] * k];
export const sub = (a: Vec, b: Vec): Vec => add(a, b, -1);
export const scale = (a: Vec, k: number): Vec => [a[0] * k, a[1] * k, a[2] * k];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const length = (a: Vec): number => Math.sqrt(dot(a, a));
export const unit = (a: Vec): Vec => scale(a, 1 / length(a));
export const mix = (a: Vec, b: Vec, t: number): Vec => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
  a[2] + (b[2] - a[2]) * t,
];
export const clamp = (v: number, low = 0, high = 1): number => Math.max(low, Math.min(v, high));
export const fract = (v: number): number => v - Math.floor(v);
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));

/** 0 at `from`, 1 at `to`, eased between. `from` may be the larger. */
export function smooth(from: number, to: number, v: number): number {
  const t = clamp((v - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** Distance from `v` to the nearest multiple of `period`: stripes, seams, grids. */
export const stripe = (v: number, period: number): number => Math.abs(fract(v / period + 0.5) - 0.5) * period;

/** Linear colour from 0xRRGGBB. A `gain` above 1 makes it bloom. */
export function rgb(hex: number, gain = 1): Vec {
  const channel = (shift: number): number => (((hex >> shift) & 255) / 255) ** 2.2 * gain;
  return [channel(16), channel(8), channel(0)];
}

/** Samples evenly spaced colour stops at `t` in 0..1. */
export function ramp(stops: readonly Vec[], t: number): Vec {
  const at = clamp(t, 0, 0.9999) * (stops.length - 1);
  return mix(stops[at | 0], stops[(at | 0) + 1], fract(at));
}
