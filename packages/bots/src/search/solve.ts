import { type Action, applyChecked, type GameState, type Outcome } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import { finalScore, scoreTurn, standing } from "../judge/position.ts";
import type { Ratings } from "../judge/rate.ts";
import { isWatchedAt } from "../judge/terrain.ts";
import { isFutile } from "./futile.ts";
import { likenessOf } from "./likeness.ts";
import { listMoves } from "./moves.ts";
import { type Move, type Node, nodeAfter } from "./nodes.ts";
import type { Pace } from "./pace.ts";

/** One decision's work. It is counted in calls of the reducer, never in time, so that results repeat. */
export interface Search {
  readonly ratings: Ratings;
  /** For the rest of a turn, once it has become a guess. */
  readonly pace: Pace;
  /** What ending the turn came to, by the likeness of the position. Without it, every end is played. */
  readonly endings?: Map<number, { readonly ending: Ending; readonly standing: number }>;
  steps: number;
}

/** Where a turn ends up: the start of the next one, or the end of the run. */
export interface Ending {
  readonly score: number;
  readonly state: GameState;
  /** The position before the last action. */
  readonly before?: GameState;
  /** Set if the turn was not ended at `before`, but at a position like it, whose deal `state` then has. */
  readonly isRecalled?: true;
}

/** How many times its even share of the steps a branch may take in `solve`. The first are the likeliest. */
const LEAN = 3;
/** A line that is this far past its steps is in a wider circle than `isFutile` knows. */
const MOST_OVERRUN = 300;

/** `action` must be one that `listMoves` gave for this state. */
export function step(search: Search, state: GameState, action: Action): Outcome {
  search.steps++;
  return applyChecked(search.ratings.world, state, action);
}

/** The step count at which the next of `left` branches must stop. Most need less than their share, so it is doubled. */
export function shareOf({ steps }: Search, limit: number, left: number, lean = 2): number {
  return steps + (limit - steps) * Math.min(1, lean / left);
}

/** The best ending after a move whose outcome is known. */
export function follow(search: Search, before: GameState, move: Move, outcome: Outcome, limit: number): Ending {
  const { state } = outcome;
  if (state.status !== "playing") return { score: finalScore(search.ratings, state), state };
  if (state.turn > before.turn) return { score: scoreTurn(search.ratings, before, outcome), state, before };
  return solve(search, nodeAfter(search.ratings, move, outcome), limit);
}

const END: Move = { action: END_TURN, passed: [] };

/** What comes of ending the turn here. One that is recalled counts as a step too. */
export function endAt(search: Search, before: GameState, limit: number): Ending {
  const { ratings, endings } = search;
  if (!endings || isWatchedAt(ratings, before))
    return follow(search, before, END, step(search, before, END_TURN), limit);
  const likeness = likenessOf(ratings, before);
  const now = standing(ratings, before, before.energy + 1);
  const known = endings.get(likeness);
  if (!known) {
    const ending = follow(search, before, END, step(search, before, END_TURN), limit);
    endings.set(likeness, { ending, standing: now });
    return ending;
  }
  search.steps++;
  const { score, state } = known.ending;
  return { score: state.status === "playing" ? score + now - known.standing : score, state, before, isRecalled: true };
}

/** A boon seldom bears on the rest of its turn, so only the one that leaves the best standing is played on with. */
function takeBoon(search: Search, { state }: Node, moves: readonly Move[], limit: number): Ending {
  const tried = moves.map((move) => {
    const outcome = step(search, state, move.action);
    return { move, outcome, worth: standing(search.ratings, outcome.state, outcome.state.energy) };
  });
  const { move, outcome } = tried.reduce((best, each) => (each.worth > best.worth ? each : best));
  return follow(search, state, move, outcome, limit);
}

/**
 * The best ending of a sample's turn, searched as if its hidden facts were known.
 * Once the steps reach `limit`, it finishes the line that it is on, taking the first move each time.
 */
export function solve(search: Search, node: Node, limit: number): Ending {
  const { state } = node;
  const isCircling = search.steps > limit + MOST_OVERRUN && !state.choice;
  const isLastTry = search.steps + 1 >= limit;
  const moves = isCircling ? [END] : listMoves(search.ratings, node, search.pace, isLastTry);
  if (state.choice?.kind === "boon" && !state.betweenTurns) return takeBoon(search, node, moves, limit);
  let best: Ending | undefined;
  let left = moves.length;
  for (const move of moves) {
    const share = shareOf(search, limit, left--, LEAN);
    let ending: Ending;
    if (move.action === END_TURN) ending = endAt(search, state, share);
    else {
      const outcome = step(search, state, move.action);
      if (isFutile(search.ratings, state, move.action, outcome, best ? 1 : left)) continue;
      ending = follow(search, state, move, outcome, share);
    }
    if (!best || ending.score > best.score) best = ending;
    if (best.state.status === "won" || search.steps >= limit) break;
  }
  return best ?? { score: Number.NEGATIVE_INFINITY, state };
}
