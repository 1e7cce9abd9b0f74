import {
  type Action,
  added,
  type Card,
  type CardId,
  type Choice,
  checkAction,
  type GameState,
  has,
  mapped,
} from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import type { RankedCard, Ratings } from "../judge/rate.ts";
import { isPredictable } from "../judge/terrain.ts";
import { listAnswers } from "./answers.ts";
import { END_RANK, playRank } from "./guide.ts";
import type { Pace } from "./pace.ts";
import { insertByRank } from "./ranked.ts";
import { hasTarget } from "./targets.ts";
import { isTwin } from "./twins.ts";

/**
 * An action worth trying. Most orders of the same cards end alike, so cards are tried in one order only:
 * `passed` holds those that could have been played before this action, and are not tried after it.
 */
export interface Move {
  readonly action: Action;
  readonly passed: readonly CardId[];
}

interface RankedMove extends Move {
  readonly rank: number;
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

/** Whether it is a draw that leaves energy for what it finds. */
export function isUsualDraw({ role, energyCost }: RankedCard, energy: number): boolean {
  return role === "draw" && (energyCost === 0 || energy > energyCost);
}

/** The discards worth trying, the most pressing hazard first. */
function discards(ratings: Ratings, state: GameState): { action: Action }[] {
  const { world, hazards } = ratings;
  const found: { card: Card; action: Action; rank: number }[] = [];
  for (const card of state.hand) {
    const rating = hazards.get(card.templateId);
    if (!rating || found.some((earlier) => isTwin(ratings, state, earlier.card, card))) continue;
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

function answers(ratings: Ratings, { state, passed }: Node, choice: Choice, pace: Pace): RankedMove[] {
  return mapped(listAnswers(ratings, state, choice, passed, pace), (action) => ({ action, passed, rank: 0 }));
}

/** Never empty while the run goes on. With `isFirstEnough`, it may stop once it is sure which comes first. */
export function listMoves(ratings: Ratings, node: Node, pace: Pace, isFirstEnough = false): Move[] {
  const hurry = pace !== "full";
  const { world, heedsPlays, guide } = ratings;
  const { state } = node;
  if (state.choice) return answers(ratings, node, state.choice, pace);

  let { passed } = node;
  const isSteady = isPredictable(ratings, state);
  const rankOf = guide && playRank(ratings, guide, state, passed);
  const moves: RankedMove[] = [];
  let mustPlay = node.isCommitted;
  let listed: Card | undefined;
  for (const { card, rating } of candidates(ratings, node)) {
    const { role, isSituational } = rating;
    if (!listed || !isTwin(ratings, state, listed, card)) {
      const isTooDear = rating.energyCost > state.energy && isSteady && !isSituational;
      if (isTooDear || (pace === "hasty" && role === "gamble")) continue;
      if (role === "strike" && !hasTarget(ratings, state, passed, isSteady)) continue;
      const action: Action = { type: "PlayCard", cardId: card.id };
      if (checkAction(world, state, action)) continue;
      const move = { action, passed, rank: rankOf ? rankOf(card.templateId) : 0 };
      if (!heedsPlays && (role === "gift" || (hurry && isUsualDraw(rating, state.energy)))) return [move];
      // After a draw, another may yet be taken for granted.
      if (isFirstEnough && moves.length === 0 && move.rank === 0 && role !== "draw") return [move];
      mustPlay ||=
        hurry &&
        isSteady &&
        !isSituational &&
        !rating.isRisky &&
        (role === "strike" || role === "tool") &&
        rating.energyCost === 0 &&
        rating.strikes;
      moves.push(move);
      listed = card;
    }
    if (!isSituational) passed = added(passed, card.id);
  }
  if (mustPlay && moves.length > 0) return moves;

  // Under rules that change costs and hits, a hazard's leaving can make a card that was passed over worth playing.
  const after = isSteady ? passed : [];
  if (state.discardsLeft > 0)
    for (const { action } of discards(ratings, state)) moves.push({ action, passed: after, rank: 0 });
  moves.push({ action: END_TURN, passed, rank: END_RANK });
  if (!guide) return moves;
  const ranked: RankedMove[] = [];
  for (const move of moves) insertByRank(ranked, move);
  return ranked;
}
