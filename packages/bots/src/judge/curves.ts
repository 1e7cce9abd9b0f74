// Browsers may differ in the last bit of `exp`, `log` and `cbrt`, and that could tip a tie between two lines.
// Rounded to single precision they agree, so a bot plays alike everywhere, which the daily run needs.

export function log(amount: number): number {
  return Math.fround(Math.log(amount));
}

export function cbrt(amount: number): number {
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
