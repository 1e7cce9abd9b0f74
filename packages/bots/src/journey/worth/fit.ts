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

/** What a thing gains, in points, beside a kit that leans some way. It is plain data, so that it can be kept. */
export interface Fit {
  readonly mean: number;
  /** For each way of leaning: its usual amount, the gain for each unit more, and how far from usual that holds. */
  readonly ways?: readonly (readonly number[])[];
  /** The gain beside each thing that matters most to it. */
  readonly beside?: Readonly<Record<string, number>>;
}

/** For each trial, the trials showing none that a slope must outweigh. Without them, noise would pass for a combination. */
const DOUBT = 0.5;
/** The same for a pair of things, in all. */
const PAIR_DOUBT = 120;
/** A kit that leans further than this many standard deviations is beyond what was tried. */
const FURTHEST = 2.5;
const MOST_PAIRS = 12;

/** Three decimals are far finer than the noise. */
const rounded = (value: number): number => Math.round(1000 * value) / 1000 + 0;

/** The mean gain, a slope for each way of leaning, and a term for each thing held: each fitted to what is left unexplained. */
export function fitOf(trials: readonly Trial[]): Fit {
  const mean = meanOf(trials.map(({ gain }) => gain));
  let left = trials.map(({ gain }) => gain - mean);
  const ways = (trials[0]?.leaning.ways ?? []).map((_, way) => {
    const values = trials.map(({ leaning }) => leaning.ways[way] ?? 0);
    const centre = meanOf(values);
    const offsets = values.map((value) => value - centre);
    const variance = meanOf(offsets.map((offset) => offset * offset));
    const slope =
      variance && meanOf(offsets.map((offset, place) => offset * (left[place] ?? 0))) / (variance * (1 + DOUBT));
    left = left.map((gain, place) => gain - slope * (offsets[place] ?? 0));
    return [centre, slope, FURTHEST * Math.sqrt(variance)].map(rounded);
  });
  const pairs = new Map<string, { sum: number; count: number }>();
  for (const [place, { leaning }] of trials.entries()) {
    for (const thing of leaning.things) {
      const { sum, count } = pairs.get(thing) ?? { sum: 0, count: PAIR_DOUBT };
      pairs.set(thing, { sum: sum + (left[place] ?? 0), count: count + 1 });
    }
  }
  const beside = Array.from(pairs, ([thing, { sum, count }]) => [thing, rounded(sum / count)] as const)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .slice(0, MOST_PAIRS);
  return { mean: rounded(mean), ways, beside: Object.fromEntries(beside) };
}

export function gainBeside({ mean, ways = [], beside = {} }: Fit, leaning: Leaning): number {
  let gain = mean;
  for (const thing of leaning.things) if (Object.hasOwn(beside, thing)) gain += beside[thing] as number;
  for (const [way, [centre = 0, slope = 0, reach = 0]] of ways.entries())
    gain += slope * Math.max(-reach, Math.min(reach, (leaning.ways[way] ?? 0) - centre));
  return gain;
}
