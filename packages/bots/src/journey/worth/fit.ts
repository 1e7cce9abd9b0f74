import { meanOf } from "../../judge/curves.ts";

/** What about a kit may change the worth of a thing: some amounts, and the things that it holds. */
export interface Leaning {
  readonly ways: readonly number[];
  readonly things: readonly string[];
}

export interface Trial {
  readonly leaning: Leaning;
  readonly gain: number;
}

/** What a thing gains, in points, beside a kit that leans some way. */
export type Fit = (leaning: Leaning) => number;

/** For each trial, the trials showing none that a slope must outweigh. Without them, noise would pass for a combination. */
const DOUBT = 0.5;
/** The same for a pair of things, in all. */
const PAIR_DOUBT = 120;
/** A kit that leans further than this many standard deviations is beyond what was tried. */
const FURTHEST = 2.5;

/** The mean gain, a slope for each way of leaning, and a term for each thing held: each fitted to what is left unexplained. */
export function fitOf(trials: readonly Trial[]): Fit {
  const mean = meanOf(trials.map(({ gain }) => gain));
  let left = trials.map(({ gain }) => gain - mean);
  const terms = (trials[0]?.leaning.ways ?? []).map((_, way) => {
    const values = trials.map(({ leaning }) => leaning.ways[way] ?? 0);
    const centre = meanOf(values);
    const offsets = values.map((value) => value - centre);
    const variance = meanOf(offsets.map((offset) => offset * offset));
    const slope =
      variance && meanOf(offsets.map((offset, place) => offset * (left[place] ?? 0))) / (variance * (1 + DOUBT));
    left = left.map((gain, place) => gain - slope * (offsets[place] ?? 0));
    return { centre, slope, reach: FURTHEST * Math.sqrt(variance) };
  });
  const pairs = new Map<string, { sum: number; count: number }>();
  for (const [place, { leaning }] of trials.entries()) {
    for (const thing of leaning.things) {
      const { sum, count } = pairs.get(thing) ?? { sum: 0, count: PAIR_DOUBT };
      pairs.set(thing, { sum: sum + (left[place] ?? 0), count: count + 1 });
    }
  }
  const beside = (thing: string): number => {
    const pair = pairs.get(thing);
    return pair ? pair.sum / pair.count : 0;
  };
  return (leaning) =>
    leaning.things.reduce((sum, thing) => sum + beside(thing), 0) +
    terms.reduce(
      (sum, { centre, slope, reach }, way) =>
        sum + slope * Math.max(-reach, Math.min(reach, (leaning.ways[way] ?? 0) - centre)),
      mean,
    );
}
