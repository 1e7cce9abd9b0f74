import { type Atlas, WAKE_STAGE, WORLD_COUNT } from "@walkers-wake/journey";
import { type Interval, meanInterval, rateInterval } from "../../batch/interval.ts";
import { commonestFirst, type Stop } from "../../batch/stops.ts";
import { type Difference, differenceOf } from "../../batch/summary.ts";
import { meanOf } from "../../judge/curves.ts";
import { spreadOver } from "../../probe/outcomes.ts";
import { baseId } from "../worth/kit.ts";
import type { JourneyRecord, JourneyRow } from "./record.ts";
import { type WareFigures, waresOf } from "./wares.ts";

/** A mean, with its 95% interval. */
export interface Estimate extends Interval {
  readonly mean: number;
}

export interface Tries {
  readonly id: string;
  readonly runs: number;
  readonly wins: number;
}

/** A batch's figures, as plain JSON. An estimate is null with nothing to go by. */
export interface JourneySummary {
  readonly runs: number;
  readonly wins: number;
  readonly stalled: number;
  readonly aborted: number;
  readonly stops: readonly Stop[];
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly difference: Difference | null;
  readonly meanTurns: number;
  /** For each stage, the Journeys that ended there without a win. */
  readonly losses: readonly number[];
  readonly worldsCrossed: number;
  readonly walkersCleared: number;
  readonly actionsPerTurn: Estimate | null;
  /** These three are of the Journeys that were won. */
  readonly wakeTurns: Estimate | null;
  readonly choices: Estimate | null;
  readonly overlap: Estimate | null;
  readonly decks: readonly Tries[];
  /** How often each was entered, and crossed, and how often its Door was not taken. */
  readonly worlds: readonly (Tries & { readonly passed: number })[];
  readonly wares: readonly WareFigures[];
}

/** Every pair of these is compared. */
const MOST_PACKS = 400;

function estimate(values: readonly number[], widening = 1): Estimate | null {
  return values.length === 0 ? null : { mean: meanOf(values), ...meanInterval(values, widening) };
}

/** The mean Jaccard index. An upgraded card counts as the card, and the cards that every world starts with not at all. */
function overlapOf(atlas: Atlas, wins: readonly JourneyRow[]): Estimate | null {
  const kits = spreadOver(wins, MOST_PACKS).map(
    ({ pack, keepsakes }) =>
      new Set([...pack, ...keepsakes].map((id) => baseId(atlas, id)).filter((id) => !atlas.shared.includes(id))),
  );
  if (kits.length < 2) return null;
  const jaccard = (a: Set<string>, b: Set<string>): number => {
    const common = [...a].filter((id) => b.has(id)).length;
    return common / Math.max(1, a.size + b.size - common);
  };
  // Each Pack is one of two in a pair, so the mean over pairs varies twice as much as the mean of the Packs' own means.
  return estimate(
    kits.map((kit) => meanOf(kits.filter((other) => other !== kit).map((other) => jaccard(kit, other)))),
    2,
  );
}

function crossedBy({ lostAt }: JourneyRow): number {
  return lostAt === null ? WORLD_COUNT : lostAt - 1;
}

/** `records` must hold at least one Journey. */
export function summarizeJourneys(atlas: Atlas, records: readonly JourneyRecord[]): JourneySummary {
  const rows = records.map(({ row }) => row);
  const wins = rows.filter(({ won }) => won);
  const count = (test: (record: JourneyRecord) => unknown): number => records.filter(test).length;
  const total = (read: (row: JourneyRow) => number): number => rows.reduce((sum, row) => sum + read(row), 0);
  const [turns, actions] = [total((row) => row.turns), total((row) => row.actions)];
  const [perTurn, meanTurns] = [actions / turns, turns / rows.length];
  return {
    runs: rows.length,
    wins: wins.length,
    stalled: count(({ status }) => status === "playing"),
    aborted: count(({ status }) => status === "aborted"),
    stops: [...Map.groupBy(records, ({ stop }) => stop)]
      .flatMap(([why, same]) => (why ? { why, count: same.length, seed: same[0]?.row.seed ?? "" } : []))
      .sort(commonestFirst),
    winRate: wins.length / rows.length,
    winRateInterval: rateInterval(wins.length, rows.length),
    difference: differenceOf({
      runs: count(({ wonWithout }) => wonWithout !== undefined),
      wins: wins.length,
      wonOnlyWith: count(({ row, wonWithout }) => row.won && wonWithout === false),
      wonOnlyWithout: count(({ row, wonWithout }) => !row.won && wonWithout),
    }),
    meanTurns,
    losses: Array.from({ length: WAKE_STAGE }, (_, stage) => count(({ row }) => row.lostAt === stage + 1)),
    worldsCrossed: total(crossedBy),
    walkersCleared: total((row) => row.walkersCleared),
    // All the actions over all the turns: these have that mean, and its spread.
    actionsPerTurn: estimate(rows.map((row) => perTurn + (row.actions - perTurn * row.turns) / meanTurns)),
    wakeTurns: estimate(wins.map(({ wakeTurns }) => wakeTurns)),
    choices: estimate(wins.map(({ picks }) => picks.length)),
    overlap: overlapOf(atlas, wins),
    decks: Object.keys(atlas.rules.decks).map((id) => ({
      id,
      runs: count(({ deck }) => deck === id),
      wins: count(({ deck, row }) => deck === id && row.won),
    })),
    worlds: atlas.guests.map(({ world: { id } }) => ({
      id,
      runs: count(({ row }) => row.route.includes(id)),
      wins: count(({ row }) => row.route.slice(0, crossedBy(row)).includes(id)),
      passed: records.reduce((sum, { passed }) => sum + passed.filter((each) => each === id).length, 0),
    })),
    wares: waresOf(atlas, records),
  };
}
