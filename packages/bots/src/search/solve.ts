import { advance, type CardId, type GameState, type Outcome } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import { finalScore, scoreTurn } from "../judge/position.ts";
import type { Ratings } from "../judge/ratings.ts";
import { listMoves, type Move } from "./moves.ts";

/** One decision's work. It is counted in calls of the reducer, never in time, so that results repeat. */
export interface Search {
  readonly ratings: Ratings;
  steps: number;
}

/** Where a turn ends up: the start of the next one, or the end of the run. */
export interface Ending {
  readonly score: number;
  readonly state: GameState;
}

export function step(search: Search, state: GameState, { action }: Pick<Move, "action">): Outcome {
  search.steps++;
  return advance(search.ratings.world, state, action);
}

/** Whether this answer made a plain hit that left its target short. */
export function commits({ ratings }: Search, { events }: Outcome): boolean {
  const hit = events[1];
  if (hit?.type !== "ProgressDealt" || hit.cause.kind !== "card" || events[2]?.type === "HazardCleared") return false;
  const { cards, hazards } = ratings;
  return cards.get(hit.cause.card.templateId)?.role === "strike" && !hazards.get(hit.card.templateId)?.rewardsHits;
}

/** The step count at which the next of `left` branches must stop. Most need less than their share, so it is doubled. */
export function shareOf({ steps }: Search, limit: number, left: number): number {
  return steps + (limit - steps) * Math.min(1, 2 / left);
}

/** The best ending after a move whose outcome is known. */
export function follow(search: Search, before: GameState, move: Move, outcome: Outcome, limit: number): Ending {
  const { state } = outcome;
  if (state.status !== "playing") return { score: finalScore(state), state };
  if (state.turn > before.turn) return { score: scoreTurn(search.ratings, before, outcome), state };
  return solve(search, state, limit, move.passed, commits(search, outcome));
}

/** The best ending of a sample's turn, searched as if its hidden facts were known, until the steps reach `limit`. */
export function solve(
  search: Search,
  state: GameState,
  limit: number,
  passed: readonly CardId[] = [],
  isCommitted = false,
): Ending {
  const isSpent = search.steps >= limit && !state.choice;
  const moves = isSpent ? [{ action: END_TURN, passed }] : listMoves(search.ratings, state, passed, isCommitted);
  let best: Ending = { score: Number.NEGATIVE_INFINITY, state };
  let left = moves.length;
  for (const move of moves) {
    const share = shareOf(search, limit, left--);
    const ending = follow(search, state, move, step(search, state, move), share);
    if (ending.score > best.score) best = ending;
    if (best.state.status === "won" || (search.steps >= limit && state.choice)) break;
  }
  return best;
}
