import { type GameState, type PlayerView, sampleState, type World } from "@walkers-wake/engine";
import type { Plan } from "../bot.ts";
import type { Ratings } from "../judge/rate.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { type Line, listLines, tryLine } from "./lines.ts";
import { listMoves } from "./moves.ts";
import type { Pace } from "./pace.ts";
import { type RaceRules, type Rival, race } from "./race.ts";
import { nodeAt, type Search } from "./solve.ts";

export interface Effort extends RaceRules {
  /** For listing the lines, and for each later try of one. */
  readonly listSteps: number;
  readonly trySteps: number;
}

/** One decision: the view, and numbered deals of what it hides. */
export interface Decision extends Search {
  readonly view: PlayerView;
  deal(index: number): GameState;
}

/** In a single world. A Journey's figures are measured with the usual share. */
const LEAN = 3;

export function openDecision(
  world: World,
  view: PlayerView,
  pace: Pace,
  ratings: Ratings = ratingsOf(world, view.modifiers.keepsakes),
): Decision {
  const deals: GameState[] = [];
  const deal = (index: number): GameState => {
    deals[index] ??= sampleState(world, view, `${view.turn} ${view.playsThisTurn} ${index}`);
    return deals[index];
  };
  return { ratings, pace, lean: ratings.guide ? undefined : LEAN, steps: 0, view, deal };
}

export function planOf({ lead, last }: Line): Plan {
  return [...lead, last.action];
}

/** Sure lines that score exactly alike are the same cards in another order: the shortest stands for all. */
function distinct(lines: readonly Line[]): Line[] {
  const sorted = lines.toSorted((a, b) => b.score - a.score || a.lead.length - b.lead.length);
  return sorted.filter((line, place) => {
    const above = sorted[place - 1];
    return above?.score !== line.score || (line.isChancy && line.lead.length < 2) || above.isChancy !== line.isChancy;
  });
}

/** The ways to go on with this turn, best first. There is always one. */
export function rankLines(decision: Decision, effort: Effort): Rival<Line>[] {
  const sample = decision.deal(0);
  const moves = listMoves(decision.ratings, nodeAt(sample), "full");
  const lines =
    moves.length === 1
      ? moves.map((last) => ({ lead: [], last, score: 0, isChancy: true }))
      : distinct(listLines(decision, decision.view, sample, moves, effort.listSteps));
  return race(
    lines.map((entry) => ({ entry, score: entry.score, samples: 1 })),
    effort,
    (line, round) => (line.isChancy ? tryLine(decision, line, decision.deal(round), effort.trySteps).score : null),
  );
}
