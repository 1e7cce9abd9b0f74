import {
  type BotName,
  CAUSE_LABELS,
  type CardCount,
  type CardFigures,
  LOSS_CAUSES,
  MAX_TURNS,
  percent,
  points,
} from "@walkers-wake/bots";
import { inflected, type Stamp } from "@walkers-wake/engine";
import type { Simulation } from "./pool.ts";

export { CAUSE_LABELS, percent, points };

/** What `wake sim --json` prints. */
export interface Report extends Simulation {
  readonly world: string;
  readonly name: string;
  readonly bot: BotName;
  readonly seed: string;
  readonly depth: number;
  /** The cards and keepsakes that each run started with. */
  readonly with: readonly string[];
  /** The cards that were taken out of the rewards. */
  readonly without: readonly string[];
  readonly withoutRewards: boolean;
}

/** Its first column is names, and the rest are figures. */
export interface Grid {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export const COUNT_LABELS: Readonly<Record<CardCount, string>> = {
  offered: "Offered",
  taken: "Taken",
  gained: "Gained",
  played: "Played",
  cleared: "Cleared",
  discarded: "Discarded",
  fired: "Fired",
  kills: "Runs ended",
};

export function whole(count: number): string {
  return count.toLocaleString("en-US");
}

export function titleOf({
  name,
  depth,
  with: added,
  without,
  withoutRewards,
}: Pick<Report, "name" | "depth" | "with" | "without" | "withoutRewards">): string {
  const lacks = withoutRewards ? ["rewards"] : without;
  const parts = [
    depth > 0 && `depth ${depth}`,
    added.length > 0 && `with ${added.join(" and ")}`,
    lacks.length > 0 && `without ${lacks.join(" or ")}`,
  ];
  return [name, ...parts.filter(Boolean)].join(", ");
}

export function subtitleOf({ runs, bot, seed, seconds }: Pick<Report, "runs" | "bot" | "seed" | "seconds">): string {
  return `${whole(runs)} ${inflected("run", runs !== 1)} by the ${bot} bot, seed "${seed}", in ${seconds.toFixed(1)} s`;
}

export interface Headline {
  readonly label: string;
  readonly value: string;
  readonly note: string;
}

type Outcomes = Pick<Report, "wins" | "winRate" | "winRateInterval" | "difference" | "stalled" | "aborted" | "stops">;

function differenceLines({ difference }: Outcomes): Headline[] {
  if (!difference) return [];
  const { change, changeInterval, winRateWithout } = difference;
  const interval = `95% interval ${points(changeInterval.low)} to ${points(changeInterval.high)}`;
  const note = `${interval}; ${percent(winRateWithout)} won without, on the same seeds`;
  return [{ label: "Difference", value: `${points(change)} points`, note }];
}

/** How the runs ended, with `others` in the middle. */
export function outcomeLines(report: Outcomes, others: readonly Headline[]): Headline[] {
  const { wins, winRate, winRateInterval, stalled, aborted, stops } = report;
  const interval = `95% interval ${percent(winRateInterval.low)} to ${percent(winRateInterval.high)}`;
  return [
    { label: "Win rate", value: percent(winRate), note: `${whole(wins)} won; ${interval}` },
    ...differenceLines(report),
    ...others,
    { label: "Stalled", value: whole(stalled), note: `passed ${MAX_TURNS} turns` },
    { label: "Aborted", value: whole(aborted), note: "hit a limit of the engine" },
    ...stops.map(({ why, count, seed }) => ({
      label: "Stopped",
      value: whole(count),
      note: `${why} First on the seed "${seed}"`,
    })),
  ];
}

export function headlines(report: Report): Headline[] {
  const { meanTurns, meanWonTurns } = report;
  const wonTurns = meanWonTurns === null ? "no run was won" : `${meanWonTurns.toFixed(1)} in a won run`;
  return outcomeLines(report, [{ label: "Mean turns", value: meanTurns.toFixed(1), note: wonTurns }]);
}

export function lossGrid({ losses }: Report): Grid {
  const acts = [...new Set(losses.map(({ act }) => `Act ${act}`))];
  const rows = LOSS_CAUSES.map((cause) => [
    CAUSE_LABELS[cause],
    ...losses.filter((loss) => loss.cause === cause).map(({ count }) => whole(count)),
  ]);
  return { head: ["Losses", ...acts], rows };
}

export function cardsOf({ cards }: Report, kind: CardFigures["kind"]): CardFigures[] {
  return cards.filter((card) => card.kind === kind);
}

const KINDS: Readonly<Record<CardFigures["kind"], readonly [title: string, ...counts: CardCount[]]>> = {
  player: ["Card", "gained", "played"],
  world: ["Hazard", "cleared", "discarded", "kills"],
  keepsake: ["Keepsake", "gained", "fired", "kills"],
};

export function counterGrid({ counters }: Report): Grid {
  return {
    head: ["Counter", "Gained", "Lost", "Times at 0"],
    rows: counters.map(({ label, rose, fell, emptied }) => [label, ...[rose, fell, emptied].map(whole)]),
  };
}

/** Only what a boon offered has a row. */
export function offerGrid({ cards }: Report): Grid {
  return {
    head: ["Boon", COUNT_LABELS.offered, COUNT_LABELS.taken, "Share taken"],
    rows: cards
      .filter(({ offered }) => offered > 0)
      .map(({ id, offered, taken }) => [id, whole(offered), whole(taken), percent(taken / offered)]),
  };
}

export function cardGrid(report: Report, kind: CardFigures["kind"]): Grid {
  const [title, ...counts] = KINDS[kind];
  return {
    head: [title, ...counts.map((count) => COUNT_LABELS[count])],
    rows: cardsOf(report, kind).map((card) => [card.id, ...counts.map((count) => whole(card[count]))]),
  };
}

export function withPacks(name: string, packs: readonly Stamp[] = []): string {
  return [name, ...packs.map((pack) => pack.name)].join(" + ");
}
