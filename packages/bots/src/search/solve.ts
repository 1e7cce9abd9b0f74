import { type Action, applyChecked, type GameEvent, type GameState, type Outcome } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import { finalScore, scoreTurn } from "../judge/position.ts";
import type { Ratings } from "../judge/rate.ts";
import { isPredictable } from "../judge/terrain.ts";
import { listMoves, type Move, type Node } from "./moves.ts";
import type { Pace } from "./pace.ts";

/** One decision's work. It is counted in calls of the reducer, never in time, so that results repeat. */
export interface Search {
  readonly ratings: Ratings;
  /** For the rest of a turn, once it has become a guess. */
  readonly pace: Pace;
  /** How many times its even share of the steps a branch may take in `solve`. The first are the likeliest. */
  readonly lean?: number;
  steps: number;
}

/** Where a turn ends up: the start of the next one, or the end of the run. */
export interface Ending {
  readonly score: number;
  readonly state: GameState;
  /** The position before the last action. */
  readonly before?: GameState;
}

/** A line that is this far past its steps is in a wider circle than `isCircular` knows. */
const MOST_OVERRUN = 300;

/** `action` must be one that `listMoves` gave for this state. */
export function step(search: Search, state: GameState, action: Action): Outcome {
  search.steps++;
  return applyChecked(search.ratings.world, state, action);
}

export function nodeAt(state: GameState): Node {
  return { state, passed: [], isCommitted: false };
}

/** Whether an event could give a use to the cards that were passed over. What hatches is a new target; an egg seldom is. */
function reopens(event: GameEvent): boolean {
  if (event.type === "HazardLaid") return !event.card.timer;
  const { type } = event;
  return (
    type === "MarkChanged" ||
    type === "CardBecame" ||
    type === "CardsPaired" ||
    type === "CardReseated" ||
    type === "KeepsakeGained" ||
    type === "CounterChanged"
  );
}

export function nodeAfter({ ratings }: Search, { passed }: Move, { state, events }: Outcome): Node {
  let hasCleared = false;
  let isReopened = false;
  for (const event of events) {
    hasCleared ||= event.type === "HazardCleared";
    isReopened ||= reopens(event);
  }
  // An answer's first event is the answer itself.
  const hit = events[1];
  const isCommitted =
    !hasCleared &&
    hit?.type === "ProgressDealt" &&
    hit.cause.kind === "card" &&
    ratings.cards.get(hit.cause.card.templateId)?.role === "strike" &&
    !ratings.hazards.get(hit.card.templateId)?.rewardsHits &&
    isPredictable(ratings, state);
  return { state, passed: isReopened ? [] : passed, isCommitted };
}

/** The step count at which the next of `left` branches must stop. Most need less than their share, so it is doubled. */
export function shareOf({ steps }: Search, limit: number, left: number, lean = 2): number {
  return steps + (limit - steps) * Math.min(1, lean / left);
}

/** Whether a discard gave back both the discard and the hazard. A bot that thought well of it would never stop. */
export function isCircular(before: GameState, action: Action, state: GameState): boolean {
  if (action.type !== "DiscardHazard" || state.discardsLeft < before.discardsLeft) return false;
  const gone = before.hand.find(({ id }) => id === action.cardId);
  const copiesIn = ({ hand }: GameState): number => hand.filter((card) => card.templateId === gone?.templateId).length;
  return state.status === "playing" && copiesIn(state) >= copiesIn(before);
}

/** The best ending after a move whose outcome is known. */
export function follow(search: Search, before: GameState, move: Move, outcome: Outcome, limit: number): Ending {
  const { state } = outcome;
  if (state.status !== "playing") return { score: finalScore(search.ratings, state), state };
  if (state.turn > before.turn) return { score: scoreTurn(search.ratings, before, outcome), state, before };
  return solve(search, nodeAfter(search, move, outcome), limit);
}

/**
 * The best ending of a sample's turn, searched as if its hidden facts were known.
 * Once the steps reach `limit`, it finishes the line that it is on, taking the first move each time.
 */
export function solve(search: Search, node: Node, limit: number): Ending {
  const { state } = node;
  const isCircling = search.steps > limit + MOST_OVERRUN && !state.choice;
  const isLastTry = search.steps + 1 >= limit;
  const moves = isCircling
    ? [{ action: END_TURN, passed: [] }]
    : listMoves(search.ratings, node, search.pace, isLastTry);
  let best: Ending = { score: Number.NEGATIVE_INFINITY, state };
  let left = moves.length;
  for (const move of moves) {
    const share = shareOf(search, limit, left--, search.lean);
    const outcome = step(search, state, move.action);
    if (isCircular(state, move.action, outcome.state)) continue;
    const ending = follow(search, state, move, outcome, share);
    if (ending.score > best.score) best = ending;
    if (best.state.status === "won" || search.steps >= limit) break;
  }
  return best;
}
