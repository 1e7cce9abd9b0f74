import { MAX_TURNS, type Summary } from "@walkers-wake/bots";
import { percent } from "@walkers-wake/cli/sim";
import type { World } from "@walkers-wake/engine";
import type { Check, Finding } from "./check.ts";
import type { Figures } from "./measure.ts";
import { GIFTS_ARE_PLAYED, NO_REWARD_DOMINATES, OFFERS_ARE_TAKEN } from "./rewards.ts";

/** It is offered first, so the planner may win it more often. */
const GENTLEST = "magpie-motel";

const WHITEOUT = "whiteout-parking-garage";

/** The first six were not built to threaten before act 3. Every other world must. */
const LATE_WORLDS = [
  GENTLEST,
  WHITEOUT,
  "city-of-sleeping-giants",
  "fog-ferry-terminal",
  "laundromat-in-bloom",
  "night-market-hatchery",
];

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

const CHECKS: readonly Check[] = [
  {
    name: "random and flee win",
    target: "at most 2%",
    judge: ({ random, flee }) => ({
      measured: `${percent(random.winRate)} and ${percent(flee.winRate)}`,
      isMet: random.winRate <= 0.02 && flee.winRate <= 0.02,
    }),
  },
  { ...plannerWins(90), except: [GENTLEST] },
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
    target: "20 points or more",
    judge({ planner, plannerWithoutRewards }) {
      const fall = (100 * (planner.wins - plannerWithoutRewards.wins)) / planner.runs;
      return { measured: `${fall.toFixed(1)} points`, isMet: fall >= 20 };
    },
  },
  {
    name: "planner's losses before act 3",
    target: "a tenth or more",
    except: LATE_WORLDS,
    judge({ planner }) {
      const early = planner.losses.reduce((sum, { act, count }) => sum + (act < 3 ? count : 0), 0);
      return { measured: `${early} of ${notWon(planner)}`, isMet: early > 0 && 10 * early >= notWon(planner) };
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
  OFFERS_ARE_TAKEN,
  GIFTS_ARE_PLAYED,
  { ...NO_REWARD_DOMINATES, only: WHITEOUT },
  {
    name: "Heat that is spent",
    target: "a third or more of that gained",
    only: WHITEOUT,
    judge({ planner: { counters, runs } }) {
      const { rose = 0, fell = 0 } = counters.find(({ name }) => name === "heat") ?? {};
      return {
        measured: `${(fell / runs).toFixed(1)} of ${(rose / runs).toFixed(1)} a run`,
        isMet: fell > 0 && 3 * fell >= rose,
      };
    },
  },
  {
    name: "Cards frozen, and thawed by heat, a run",
    target: "at least 8 and 4",
    only: WHITEOUT,
    judge: ({ planner: { frozen, thawedByHeat, runs } }) => ({
      measured: `${(frozen / runs).toFixed(1)} and ${(thawedByHeat / runs).toFixed(1)}`,
      isMet: frozen >= 8 * runs && thawedByHeat >= 4 * runs,
    }),
  },
];

export interface Verdict extends Finding {
  readonly check: Check;
}

export function judgeWorld(world: World, figures: Figures): Verdict[] {
  const checks = CHECKS.filter(({ only = world.id, except }) => only === world.id && !except?.includes(world.id));
  return checks.map((check) => ({ check, ...check.judge(figures, world) }));
}
