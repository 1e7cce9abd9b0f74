import { MAX_TURNS, type Summary } from "@walkers-wake/bots";
import { percent } from "@walkers-wake/cli/sim";
import type { Figures } from "./measure.ts";

export interface Finding {
  readonly measured: string;
  readonly isMet: boolean;
}

export interface Check {
  readonly name: string;
  readonly target: string;
  /** The id of the one world that it is for. Left out, it is for all. */
  readonly only?: string;
  /** The id of a world that it is not for. */
  readonly except?: string;
  judge(figures: Figures): Finding;
}

/** These keep their specification's numbers, so a miss is printed but fails nothing. */
export const REPORT_ONLY: readonly string[] = ["city-of-sleeping-giants"];

/** It is offered first, so the planner may win it more often. */
const GENTLEST = "magpie-motel";

const TOOLS_BY_TURN = 6;

const notWon = ({ runs, wins }: Summary): number => runs - wins;

function unfinished(figures: Figures, how: "stalled" | "aborted"): Finding {
  const { random, flee, planner, plannerWithoutRewards, expert } = figures;
  const count = [random, flee, planner, plannerWithoutRewards, expert].reduce((sum, batch) => sum + batch[how], 0);
  return { measured: String(count), isMet: count === 0 };
}

function plannerWins(mostPercent: number): Check {
  return {
    name: "planner wins",
    target: `60% to ${mostPercent}%`,
    judge: ({ planner: { winRate, winRateInterval } }) => ({
      measured: `${percent(winRate)} (${percent(winRateInterval.low)} to ${percent(winRateInterval.high)})`,
      isMet: winRate >= 0.6 && winRate <= mostPercent / 100,
    }),
  };
}

export const CHECKS: readonly Check[] = [
  {
    name: "random and flee win",
    target: "at most 2%",
    judge: ({ random, flee }) => ({
      measured: `${percent(random.winRate)} and ${percent(flee.winRate)}`,
      isMet: random.winRate <= 0.02 && flee.winRate <= 0.02,
    }),
  },
  { ...plannerWins(90), except: GENTLEST },
  { ...plannerWins(97), only: GENTLEST },
  {
    name: "expert's losses against planner's",
    target: "at most three quarters",
    judge: ({ expert, plannerOnExpertSeeds }) => ({
      measured: `${notWon(expert)} against ${notWon(plannerOnExpertSeeds)}, of ${expert.runs}`,
      isMet: notWon(expert) <= 0.75 * notWon(plannerOnExpertSeeds),
    }),
  },
  {
    name: "planner's fall without rewards",
    target: "10 points or more",
    judge({ planner, plannerWithoutRewards }) {
      const fall = (100 * (planner.wins - plannerWithoutRewards.wins)) / planner.runs;
      return { measured: `${fall.toFixed(1)} points`, isMet: fall >= 10 };
    },
  },
  { name: `Runs that pass ${MAX_TURNS} turns`, target: "none", judge: (figures) => unfinished(figures, "stalled") },
  { name: "Runs that are aborted", target: "none", judge: (figures) => unfinished(figures, "aborted") },
  {
    name: "Mean length of a won run",
    target: "12 to 24 turns",
    judge: ({ planner: { meanWonTurns } }) =>
      meanWonTurns === null
        ? { measured: "no run was won", isMet: false }
        : { measured: `${meanWonTurns.toFixed(1)} turns`, isMet: meanWonTurns >= 12 && meanWonTurns <= 24 },
  },
  {
    name: `Tools are on offer by turn ${TOOLS_BY_TURN}`,
    target: "in 95% of runs",
    judge({ planner: { turns, runs } }) {
      const early = turns.reduce((sum, { turn, firstTools }) => sum + (turn <= TOOLS_BY_TURN ? firstTools : 0), 0);
      return { measured: percent(early / runs), isMet: early / runs >= 0.95 };
    },
  },
  {
    name: "Cards frozen, and thawed by heat, a run",
    target: "at least 8 and 4",
    only: "whiteout-parking-garage",
    judge: ({ planner: { frozen, thawedByHeat, runs } }) => ({
      measured: `${(frozen / runs).toFixed(1)} and ${(thawedByHeat / runs).toFixed(1)}`,
      isMet: frozen >= 8 * runs && thawedByHeat >= 4 * runs,
    }),
  },
];

export interface Verdict {
  readonly check: Check;
  readonly measured: string;
  readonly result: "met" | "MISSED" | "missed (report only)";
}

export function judgeWorld(worldId: string, figures: Figures): Verdict[] {
  const miss = REPORT_ONLY.includes(worldId) ? "missed (report only)" : "MISSED";
  return CHECKS.filter(({ only = worldId, except }) => only === worldId && except !== worldId).map((check) => {
    const { measured, isMet } = check.judge(figures);
    return { check, measured, result: isMet ? "met" : miss };
  });
}
