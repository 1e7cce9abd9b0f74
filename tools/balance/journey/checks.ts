import { changeInterval, type Estimate, rateInterval } from "@walkers-wake/bots";
import { percent, points } from "@walkers-wake/cli/sim";
import { WAKE_STAGE } from "@walkers-wake/journey";
import type { Finding } from "../check.ts";
import type { JourneyFigures, Wins } from "./measure.ts";

interface JourneyCheck {
  readonly name: string;
  readonly target: string;
  /** Whether a few dozen Journeys are enough to decide it. */
  readonly isQuick: boolean;
  judge(): Finding;
}

type Judged = Pick<JourneyCheck, "target" | "judge">;

const count = (wins: Wins): number => wins.filter(Boolean).length;

/** `least` and `most` are in percent. */
function rate(hits: number, trials: number, least: number, most: number): Judged {
  const { low, high } = rateInterval(hits, trials);
  return {
    target: least === 0 ? `at most ${most}%` : most === 100 ? `at least ${least}%` : `${least}% to ${most}%`,
    judge: () => ({
      measured: `${percent(hits / trials)} (${percent(low)} to ${percent(high)})`,
      isMet: trials > 0 && 100 * hits >= least * trials && 100 * hits <= most * trials,
    }),
  };
}

/** On the seeds that both played. */
function lead(better: Wins, worse: Wins, least: number): Judged {
  const pairs = Math.min(better.length, worse.length);
  const only = (a: Wins, b: Wins): number => count(a.slice(0, pairs).map((won, seed) => won && !b[seed]));
  const [gained, lost] = [only(better, worse), only(worse, better)];
  const { low, high } = changeInterval(gained, lost, pairs);
  return {
    target: `at least ${least} points`,
    judge: () => ({
      measured: `${points((gained - lost) / pairs)} (${points(low)} to ${points(high)})`,
      isMet: pairs > 0 && 100 * (gained - lost) >= least * pairs,
    }),
  };
}

function mean(estimate: Estimate | null, target: string, least: number, most: number): Judged {
  const judge = (): Finding => {
    if (!estimate) return { measured: "too few Journeys were won", isMet: false };
    const [value, low, high] = [estimate.mean, estimate.low, estimate.high].map((each) => each.toFixed(2));
    return { measured: `${value} (${low} to ${high})`, isMet: estimate.mean >= least && estimate.mean <= most };
  };
  return { target, judge };
}

interface Offers {
  readonly id: string;
  readonly offered: number;
  readonly taken: number;
}

/** `least` and `most` are in percent. */
function pickRates(all: readonly Offers[], least: number, most: number): Judged {
  const judge = (): Finding => {
    const strays = all.filter(
      ({ offered, taken }) => offered === 0 || 100 * taken < least * offered || 100 * taken > most * offered,
    );
    const rates = all.map(({ offered, taken }) => taken / Math.max(1, offered));
    const range = `${percent(Math.min(...rates))} to ${percent(Math.max(...rates))}`;
    const named = strays.map(({ id, taken, offered }) => `${id} ${taken} of ${offered}`);
    return { measured: [range, ...named].join("; "), isMet: strays.length === 0 };
  };
  return { target: `${least}% to ${most}% of offers`, judge };
}

export function journeyChecks(figures: JourneyFigures): JourneyCheck[] {
  const { summary, planner, builds } = figures;
  const quick = (name: string, judged: Judged): JourneyCheck => ({ name, isQuick: true, ...judged });
  const full = (name: string, judged: Judged): JourneyCheck => ({ name, isQuick: false, ...judged });
  const winRate = (wins: Wins, least: number, most: number): Judged => rate(count(wins), wins.length, least, most);
  const lost = summary.runs - summary.wins;
  const doors = summary.worlds.map(({ id, runs, passed }) => ({ id, offered: runs + passed, taken: runs }));
  return [
    quick("random wins", winRate(figures.random, 0, 1)),
    quick("flee wins", winRate(figures.flee, 0, 1)),
    full("planner wins", winRate(planner, 35, 55)),
    full("expert's lead", lead(figures.expert, planner, 10)),
    full("Fall with --draft random", lead(planner, figures.randomDraft, 15)),
    full("Fall with --draft none", lead(planner, figures.noDraft, 25)),
    ...builds.flatMap(({ build, withCards, withoutCards }) => [
      full(`--draft ${build} wins`, winRate(withCards, 25, 60)),
      full(`Its fall without ${build} cards`, lead(withCards, withoutCards, 15)),
    ]),
    quick("Overlap of two winning Packs", mean(summary.overlap, "at most 0.25", 0, 0.25)),
    full("Each card and Keepsake is taken", pickRates(summary.wares, 5, 75)),
    full("Each world's Door is taken", pickRates(doors, 15, 85)),
    ...summary.losses.map((here, stage) =>
      stage + 1 === WAKE_STAGE
        ? full("Losses in the Wake", rate(here, lost, 25, 50))
        : full(`Losses in world ${stage + 1}`, rate(here, lost, 10, 100)),
    ),
    quick("The Walker is cleared", rate(summary.walkersCleared, summary.worldsCrossed, 25, 65)),
    quick("Turns in the Wake, in a win", mean(summary.wakeTurns, "5 to 9", 5, 9)),
    quick("Lasting choices in a win", mean(summary.choices, "at least 15", 15, Number.POSITIVE_INFINITY)),
    quick("Actions in a turn", mean(summary.actionsPerTurn, "at most 12", 0, 12)),
  ];
}
