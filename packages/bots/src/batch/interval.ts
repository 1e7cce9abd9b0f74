import { meanOf } from "../judge/curves.ts";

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

/**
 * Agresti and Min's 95% interval for the change in a rate over paired trials, of which `better` went from a miss to a
 * hit and `worse` the other way. It adds half a trial to each of the four outcomes, so it is never a single point.
 */
export function changeInterval(better: number, worse: number, trials: number): Interval {
  const [pairs, lead] = [trials + 2, better - worse];
  const half = (Z_95 * Math.sqrt(better + worse + 1 - (lead * lead) / pairs)) / pairs;
  return { low: Math.max(-1, lead / pairs - half), high: Math.min(1, lead / pairs + half) };
}

/** The usual 95% interval for a mean, with its half-width times `widening`. */
export function meanInterval(values: readonly number[], widening = 1): Interval {
  const mean = meanOf(values);
  const variance = meanOf(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1);
  const half = widening * Z_95 * Math.sqrt(variance);
  return { low: mean - half, high: mean + half };
}
