import { type GameState, joined, type PlayerView, sampleState, type World } from "@walkers-wake/engine";
import type { Plan } from "../bot.ts";
import type { Ratings } from "../judge/rate.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { type Line, type Listing, listLines, tryLine } from "./lines.ts";
import { listMoves } from "./moves.ts";
import { nodeAt } from "./nodes.ts";
import type { Pace } from "./pace.ts";
import { type RaceRules, type Rival, race } from "./race.ts";
import type { Search } from "./solve.ts";

export interface Effort extends Listing, RaceRules {
  /** For each try of a line on another deal. */
  readonly trySteps: number;
}

/** One decision: the view, and numbered deals of what it hides. */
export interface Decision extends Search {
  readonly view: PlayerView;
  deal(index: number): GameState;
}

/** Where the deals of a set cut its shuffle, as shares of the deck. */
const CUTS = [0, 0.5, 0.25, 0.75];

/** A set of deals draws from different parts of one shuffle, so that their luck evens out sooner than by chance. */
function dealOf(world: World, view: PlayerView, index: number, deal: Decision["deal"]): GameState {
  const sample = sampleState(world, view, `${view.turn} ${view.playsThisTurn} ${index}`);
  const place = index % CUTS.length;
  if (place === 0) return sample;
  const { playerDraw } = deal(index - place);
  const cut =
    playerDraw.length < CUTS.length
      ? place % playerDraw.length
      : Math.floor(playerDraw.length * (CUTS[place] as number));
  return { ...sample, playerDraw: joined(playerDraw.slice(cut), playerDraw.slice(0, cut)) };
}

export function openDecision(
  world: World,
  view: PlayerView,
  pace: Pace,
  ratings: Ratings = ratingsOf(world, view.modifiers.keepsakes),
): Decision {
  const deals: GameState[] = [];
  const deal = (index: number): GameState => {
    deals[index] ??= dealOf(world, view, index, deal);
    return deals[index];
  };
  return { ratings, pace, endings: new Map(), steps: 0, view, deal };
}

export function planOf({ lead, last }: Line): Plan {
  return [...lead, last.action];
}

/** Sure lines that score exactly alike are the same cards in another order: the shortest stands for all. */
function distinct(lines: readonly Line[]): Line[] {
  const sorted = lines.toSorted((a, b) => Math.fround(b.score) - Math.fround(a.score) || a.lead.length - b.lead.length);
  return sorted.filter((line, place) => {
    const above = sorted[place - 1];
    return (
      !above ||
      Math.fround(above.score) !== Math.fround(line.score) ||
      (line.isChancy && line.lead.length < 2) ||
      above.isChancy !== line.isChancy
    );
  });
}

/** The ways to go on with this turn, best first. There is always one. */
export function rankLines(decision: Decision, effort: Effort): Rival<Line>[] {
  const sample = decision.deal(0);
  const moves = listMoves(decision.ratings, nodeAt(sample), "full");
  const lines =
    moves.length === 1
      ? moves.map((last) => ({ lead: [], last, score: 0, isChancy: true }))
      : distinct(listLines(decision, decision.view, sample, moves, effort));
  return race(
    lines.map((entry) => ({ entry, score: entry.score, samples: 1 })),
    effort,
    (line, round) => (line.isChancy ? tryLine(decision, line, decision.deal(round), effort.trySteps).score : null),
  );
}
