import { type Action, type Card, type CardId, checkAction, type GameState, has, joined } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import type { RankedCard, Ratings } from "../judge/ratings.ts";
import { listAnswers } from "./answers.ts";
import type { Pace } from "./pace.ts";
import { insertByRank } from "./ranked.ts";
import { isTwin, isWorthHitting } from "./targets.ts";

/**
 * An action worth trying. Most orders of the same cards end alike, so cards are tried in one order only:
 * `passed` holds those that could have been played before this action, and are not tried after it.
 */
export interface Move {
  readonly action: Action;
  readonly passed: readonly CardId[];
}

/** How a turn stands in the search. */
export interface Node {
  readonly state: GameState;
  readonly passed: readonly CardId[];
  /** The last hit is wasted unless more follow. */
  readonly isCommitted: boolean;
}

/** Well short of the engine's limit, which a world whose cards copy themselves could otherwise reach. */
const MOST_PLAYS = 40;
/** Each step costs more as the hand grows, so one that has multiplied past this is not played on. */
const MOST_CARDS = 40;

interface Candidate {
  readonly card: Card;
  readonly rating: RankedCard;
  readonly rank: number;
}

/** The discards worth trying, the most pressing hazard first. */
function discards({ world, hazards }: Ratings, state: GameState): { action: Action }[] {
  const found: { card: Card; action: Action; rank: number }[] = [];
  for (const card of state.hand) {
    const rating = hazards.get(card.templateId);
    if (!rating || found.some((earlier) => isTwin(earlier.card, card))) continue;
    const action: Action = { type: "DiscardHazard", cardId: card.id };
    if (!checkAction(world, state, action)) insertByRank(found, { card, action, rank: -rating.pressure });
  }
  return found;
}

function candidates({ cards }: Ratings, { state, passed }: Node): Candidate[] {
  const found: Candidate[] = [];
  if (state.playsThisTurn >= MOST_PLAYS || state.hand.length > MOST_CARDS) return found;
  for (const card of state.hand) {
    const rating = cards.get(card.templateId);
    if (rating && !card.frozen && !has(passed, card.id)) insertByRank(found, { card, rating, rank: rating.rank });
  }
  return found;
}

function hasTarget(ratings: Ratings, state: GameState, hand: readonly Candidate[], passed: readonly CardId[]): boolean {
  const strikers: RankedCard[] = [];
  for (const { card, rating } of hand) if (rating.strikes.length > 0 && !has(passed, card.id)) strikers.push(rating);
  for (const target of state.hand) if (isWorthHitting(ratings, state.energy, strikers, target)) return true;
  return false;
}

/** Never empty while the run goes on. */
export function listMoves(ratings: Ratings, node: Node, pace: Pace): Move[] {
  const hurry = pace !== "full";
  const { world } = ratings;
  const { state } = node;
  let { passed } = node;
  if (state.choice)
    return listAnswers(ratings, state, state.choice, passed, pace).map((action) => ({ action, passed }));

  const moves: Move[] = [];
  let mustPlay = node.isCommitted;
  let listed: RankedCard | undefined;
  const hand = candidates(ratings, node);
  for (const { card, rating } of hand) {
    const { role } = rating;
    if (rating !== listed) {
      if (rating.energyCost > state.energy || (pace === "hasty" && role === "gamble")) continue;
      if (role === "strike" && !hasTarget(ratings, state, hand, passed)) continue;
      const action: Action = { type: "PlayCard", cardId: card.id };
      if (checkAction(world, state, action)) continue;
      const isUsual = role === "draw" && (rating.energyCost === 0 || state.energy > rating.energyCost);
      if (role === "gift" || (hurry && isUsual)) return [{ action, passed }];
      mustPlay ||=
        hurry &&
        !rating.isRisky &&
        (role === "strike" || role === "tool") &&
        rating.energyCost === 0 &&
        rating.strikes.length > 0;
      moves.push({ action, passed });
      listed = rating;
    }
    passed = joined(passed, [card.id]);
  }
  if (mustPlay && moves.length > 0) return moves;

  if (state.discardsLeft > 0) for (const { action } of discards(ratings, state)) moves.push({ action, passed });
  moves.push({ action: END_TURN, passed });
  return moves;
}
