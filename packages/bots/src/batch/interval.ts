export interface Interval {
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a rate. Unlike the usual one, it stays honest at 0% and 100%. */
export function rateInterval(hits: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const square = Z_95 ** 2;
  const centre = (hits + square / 2) / (trials + square);
  const half = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + square / 4)) / (trials + square);
  return { low: hits === 0 ? 0 : centre - half, high: hits === trials ? 1 : centre + half };
}
