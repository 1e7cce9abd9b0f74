import { CAUSE_LABELS, type Ending, percent, points, rateInterval } from "@walkers-wake/bots";
import type { Balance } from "./balance.ts";

export const RESULT_LABELS: Readonly<Record<Ending["result"], string>> = {
  ...{ won: "Won", ...CAUSE_LABELS },
  ...{ stalled: "Stalled", aborted: "Aborted" },
};

export interface Figure {
  readonly value: string;
  /** Empty if `value` is words. */
  readonly unit: string;
  readonly interval: string;
}

export function rateFigure(endings: readonly Ending[]): Figure {
  const wins = endings.filter(({ result }) => result === "won").length;
  const { low, high } = rateInterval(wins, endings.length);
  return { value: percent(wins / endings.length), unit: "won", interval: `${percent(low)} to ${percent(high)}` };
}

/** The change in win rate or, before any edit, the rate itself. A change whose interval holds 0 gets no number. */
export function figureOf({ comparison, isEdited, endings, runs, goal }: Balance): Figure | null {
  if (!comparison) return null;
  if (!isEdited) return rateFigure(endings);
  const { low, high } = comparison.changeInterval;
  const interval = `${points(low)} to ${points(high)}`;
  if (low > 0 || high < 0) return { value: points(comparison.change), unit: "points", interval };
  return { value: runs < goal ? "No clear change yet" : "No clear change", unit: "", interval };
}

/** It waits for the last run: an interval that is watched as it narrows leaves 0 by chance far more often than 1 in 20. */
export function verdictOf({ comparison, isEdited, runs, goal }: Balance): string | null {
  if (!comparison || !isEdited || runs < goal) return null;
  const { low, high } = comparison.changeInterval;
  if (comparison.isSame) return "Every run ended just as before. Does a run ever meet what you changed?";
  if (low > 0) return "The world is easier for the bot.";
  return high < 0 ? "The world is harder for the bot." : "If there is any, it is too small to show in these runs.";
}

export function progressOf({ now, hasFailed, isPaused, runs, goal }: Balance): string {
  if (!now) return "Waiting for a draft with no error";
  if (hasFailed) return `The bots failed or got stuck after ${runs} runs`;
  if (runs === goal) return `${goal} runs, done`;
  return isPaused ? `Paused at ${runs} of ${goal} runs` : `${runs} of ${goal} runs`;
}
