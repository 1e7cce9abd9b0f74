import { meanOf } from "../../judge/curves.ts";

export interface Trial {
  readonly leaning: readonly number[];
  readonly gain: number;
}

/** What a thing gains, in points, beside a kit that leans some way. */
export type Fit = (leaning: readonly number[]) => number;

/** The trials that a slope must outweigh, each showing none. Without them, noise would pass for a combination. */
const DOUBT = 0.5;
/** A kit that leans further than this many standard deviations is beyond what was tried. */
const FURTHEST = 2.5;

/** The mean gain, and a slope for each way of leaning, each fitted to what those before it left unexplained. */
export function fitOf(trials: readonly Trial[]): Fit {
  const mean = meanOf(trials.map(({ gain }) => gain));
  let left = trials.map(({ gain }) => gain - mean);
  const terms = (trials[0]?.leaning ?? []).map((_, way) => {
    const values = trials.map(({ leaning }) => leaning[way] ?? 0);
    const centre = meanOf(values);
    const offsets = values.map((value) => value - centre);
    const variance = meanOf(offsets.map((offset) => offset * offset));
    const slope =
      variance && meanOf(offsets.map((offset, place) => offset * (left[place] ?? 0))) / (variance * (1 + DOUBT));
    left = left.map((gain, place) => gain - slope * (offsets[place] ?? 0));
    return { centre, slope, reach: FURTHEST * Math.sqrt(variance) };
  });
  return (leaning) =>
    terms.reduce(
      (sum, { centre, slope, reach }, way) =>
        sum + slope * Math.max(-reach, Math.min(reach, (leaning[way] ?? 0) - centre)),
      mean,
    );
}
