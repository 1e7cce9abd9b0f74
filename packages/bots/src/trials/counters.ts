import { hostsOf, referencesOf, resourceOf, resourcesOf, type World, withCounter } from "@walkers-wake/engine";
import { meanOf } from "../judge/curves.ts";
import type { Lasting } from "../judge/lasting.ts";
import { spreadOver } from "../probe/outcomes.ts";
import { advantage, type Bench, endingsOf } from "./bench.ts";

/** Longer than other trials, as a counter may take some turns to run out. */
const TURNS = 5;
const MOST_SWING = 30;
/** The trials are played with no heed of the counter. A bot that heeds it makes up for a bad level, and loses less by it. */
const HEEDED = 0.6;
/** The levels that are tried, of one counter and of all together. */
const [MOST_LEVELS, ALL_LEVELS, FEWEST_LEVELS] = [7, 16, 4];
/** A counter with no bound worth the name is tried up to this, or to twice its start. */
const USUAL_TOP = 12;

/** The world's own counters, and those of the game's that its cards put to a use of their own. */
export function countersToLearn(world: World): string[] {
  const read = hostsOf(world)
    .flatMap(({ host }) => referencesOf(host))
    .filter(({ to, isWritten, path }) => to === "counter" && (!isWritten || path[0] === "pays"));
  return [...resourcesOf(world).values()]
    .filter(({ name, field, shown }) => !field || (shown === "used" && read.some((each) => each.name === name)))
    .map(({ name }) => name);
}

/** The worth of each value from 0 up, by trials at a few of them. */
function curveOf(bench: Bench, name: string, count: number): number[] {
  const { world } = bench.ratings;
  const top = Math.min(resourceOf(world, name).max, Math.max(USUAL_TOP, 2 * (world.counters?.[name]?.start ?? 0)));
  const values = Array.from({ length: top + 1 }, (_, value) => value);
  // Thresholds are commonest at the ends.
  const levels = [...new Set([0, ...spreadOver(values.slice(1, -1), count - 2), top])];
  const found = levels.map((level) => {
    const tried = endingsOf(bench, TURNS, (state) => ({ ...state, ...withCounter(state, name, level) }));
    return HEEDED * advantage(tried, endingsOf(bench, TURNS), MOST_SWING);
  });
  // A few trials are noisy enough to put two levels the wrong way round, so each borrows from its neighbours.
  const worths = found.map(
    (worth, place) => ((found[place - 1] ?? worth) + 2 * worth + (found[place + 1] ?? worth)) / 4,
  );
  return values.map((value) => {
    const above = levels.findIndex((level) => level >= value);
    const [high = 0, low = high - 1] = [levels[above], levels[above - 1]];
    const [upper = 0, lower = upper] = [worths[above], worths[above - 1]];
    return lower + ((upper - lower) * (value - low)) / (high - low);
  });
}

/** By least squares. */
function slopeOf(curve: readonly number[]): number {
  const middle = (curve.length - 1) / 2;
  const spread = meanOf(curve.map((_, value) => (value - middle) * (value - middle)));
  return spread === 0 ? 0 : meanOf(curve.map((worth, value) => worth * (value - middle))) / spread;
}

export function learnCounters(bench: Bench, counters: string[]): Pick<Lasting, "counters" | "counter" | "slope"> {
  const levels = Math.max(FEWEST_LEVELS, Math.min(MOST_LEVELS, Math.floor(ALL_LEVELS / counters.length)));
  const curves = new Map(counters.map((name) => [name, curveOf(bench, name, levels)]));
  const slopes = new Map(Array.from(curves, ([name, curve]) => [name, slopeOf(curve)]));
  return {
    counters,
    counter: (name, value) => curves.get(name)?.[value] ?? curves.get(name)?.at(-1) ?? 0,
    slope: (name) => slopes.get(name) ?? 0,
  };
}
