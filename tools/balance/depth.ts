import type { Summary } from "@walkers-wake/bots";
import { percent, simulateWithBar } from "@walkers-wake/cli/sim";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { atDepth, MAX_DEPTH } from "@walkers-wake/progression";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { Check, Finding } from "./check.ts";
import { SEED } from "./measure.ts";

/** A win rate of this many runs is good to about 5 points, either way, within the target. */
export const DEEPEST_RUNS = 200;

const [LEAST, MOST] = [5, 30];

export const DEEPEST: Pick<Check, "name" | "target"> = {
  name: `planner wins at depth ${MAX_DEPTH}`,
  target: `${LEAST}% to ${MOST}%, and every run ends`,
};

export function measureDeepest({ world, meta }: WorldEntry): Promise<Summary> {
  const modifiers = atDepth(DEFAULT_RUN_MODIFIERS, MAX_DEPTH, meta);
  return simulateWithBar({ world, bot: "planner", seed: SEED, modifiers }, DEEPEST_RUNS);
}

export function judgeDeepest({ winRate, winRateInterval: { low, high }, stalled, aborted }: Summary): Finding {
  const unfinished = stalled + aborted;
  return {
    measured: `${percent(winRate)} (${percent(low)} to ${percent(high)})${unfinished > 0 ? `, ${unfinished} unfinished` : ""}`,
    isMet: winRate >= LEAST / 100 && winRate <= MOST / 100 && unfinished === 0,
  };
}
