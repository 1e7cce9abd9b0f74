import type { Estimate, JourneyRow, JourneySummary, Tries, WareFigures } from "@walkers-wake/bots";
import { type Atlas, WAKE_STAGE, worldName } from "@walkers-wake/journey";
import { type Grid, type Headline, outcomeLines, percent, points, type Report, subtitleOf, whole } from "../report.ts";

type Played = Pick<
  Report,
  "world" | "name" | "bot" | "seed" | "depth" | "with" | "without" | "withoutRewards" | "seconds"
>;

/** What `wake sim journey --json` prints. */
export interface JourneyReport extends Played, JourneySummary {
  readonly draft: string;
  readonly journeys?: readonly JourneyRow[];
}

export function journeySubtitle(report: JourneyReport): string {
  return `${subtitleOf(report)}, with --draft ${report.draft}`;
}

function share(part: number, all: number): string {
  return all === 0 ? "-" : percent(part / all);
}

function estimated(label: string, estimate: Estimate | null, note: string, digits = 1): Headline[] {
  return estimate ? [{ label, value: estimate.mean.toFixed(digits), note }] : [];
}

export function journeyHeadlines(report: JourneyReport): Headline[] {
  const { meanTurns, walkersCleared, worldsCrossed } = report;
  return outcomeLines(report, [
    { label: "Mean turns", value: meanTurns.toFixed(1), note: "in a Journey, won or lost" },
    ...estimated("Actions in a turn", report.actionsPerTurn, "answers and End turn included"),
    {
      label: "The Walker is cleared",
      value: share(walkersCleared, worldsCrossed),
      note: `of ${whole(worldsCrossed)} worlds crossed`,
    },
    ...estimated("Turns in the Wake", report.wakeTurns, "in a win"),
    ...estimated("Lasting choices", report.choices, "in a win"),
    ...estimated("Overlap", report.overlap, "of two winning Packs with their Keepsakes", 2),
  ]);
}

export function stageGrid({ runs, wins, losses }: JourneyReport): Grid {
  const rows = losses.map((lost, stage) => {
    const reached = runs - losses.slice(0, stage).reduce((sum, count) => sum + count, 0);
    const name = stage + 1 === WAKE_STAGE ? "The Wake" : `World ${stage + 1}`;
    return [name, whole(reached), whole(lost), share(reached - lost, reached), share(lost, runs - wins)];
  });
  return { head: ["Stage", "Reached", "Lost", "Survived", "Of the losses"], rows };
}

export function triesGrids(atlas: Atlas, { decks, worlds }: JourneyReport): [decks: Grid, worlds: Grid] {
  const cells = ({ runs, wins }: Tries): string[] => [whole(runs), share(wins, runs)];
  return [
    {
      head: ["Starter deck", "Journeys", "Won"],
      rows: decks
        .filter(({ runs }) => runs > 0)
        .map((deck) => [atlas.rules.decks[deck.id]?.name ?? deck.id, ...cells(deck)]),
    },
    {
      head: ["World", "Entered", "Crossed", "Its Door is taken"],
      rows: worlds
        .filter(({ runs, passed }) => runs + passed > 0)
        .map((world) => [worldName(atlas, world.id), ...cells(world), share(world.runs, world.runs + world.passed)]),
    },
  ];
}

/** Those that were offered, the most taken first. */
export function waresOf({ wares }: JourneyReport, kind: WareFigures["kind"]): WareFigures[] {
  return wares
    .filter((ware) => ware.kind === kind && ware.offered > 0)
    .sort((a, b) => (b.pickRate ?? 0) - (a.pickRate ?? 0));
}

export function wareGrid(report: JourneyReport, kind: WareFigures["kind"]): Grid {
  return {
    head: [kind === "card" ? "Card" : "Keepsake", "Offered", "Taken", "Points added to wins", "95% interval"],
    rows: waresOf(report, kind).map(({ id, offered, taken, adds, addsInterval }) => [
      id,
      whole(offered),
      share(taken, offered),
      adds === null ? "-" : points(adds),
      addsInterval ? `${points(addsInterval.low)} to ${points(addsInterval.high)}` : "-",
    ]),
  };
}
