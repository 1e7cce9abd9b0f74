import { WEIGHTS as W } from "./weights.ts";

// Browsers may differ in the last bit of `exp`, `log` and `cbrt`, and that could tip a tie between two lines.
// Rounded to single precision they agree, so a bot plays alike everywhere, which the daily run needs.

export function log(amount: number): number {
  return Math.fround(Math.log(amount));
}

function cbrt(amount: number): number {
  return Math.fround(Math.cbrt(amount));
}

/** `base` to a small whole power. */
export function raised(base: number, exponent: number): number {
  let result = 1;
  for (let count = 0; count < exponent; count++) result *= base;
  return result;
}

/** About `amount` while that is small, and never more than `plenty`. */
export function diminishing(amount: number, plenty: number): number {
  return amount === 0 ? 0 : plenty * (1 - Math.fround(Math.exp(-amount / plenty)));
}

/** 0 for no numbers. */
export function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / Math.max(1, numbers.length);
}

/** The bulk that a deck's power is spread over. A small one is drawn whole each turn, and thinning it gains no more. */
export function drawnOut(bulk: number): number {
  return cbrt(raised(Math.max(0, bulk), 3) + raised(W.smallDeck, 3));
}

/** The logarithm of what a deck of this total power and bulk yields for each place in hand. */
export function deckStrength(power: number, bulk: number): number {
  return log((Math.max(0, power) + 1) / drawnOut(bulk));
}
