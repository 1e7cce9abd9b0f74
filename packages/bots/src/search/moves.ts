import {
  type Action,
  added,
  type Card,
  type Choice,
  checkAction,
  countOf,
  type GameState,
  mapped,
} from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import type { RankedCard, Ratings } from "../judge/rate.ts";
import { listAnswers } from "./answers.ts";
import { END_RANK, playRank } from "./guide.ts";
import { type Hand, type Held, handOf } from "./hand.ts";
import type { Move, Node } from "./nodes.ts";
import type { Pace } from "./pace.ts";
import { insertByRank } from "./ranked.ts";
import { hasTarget, type Target } from "./targets.ts";
import { isTwin } from "./twins.ts";

interface RankedMove extends Move {
  readonly rank: number;
}

/** Well short of the engine's limit, which a world whose cards copy themselves could otherwise reach. */
const MOST_PLAYS = 40;
/** Each step costs more as the hand grows, so one that has multiplied past this is not played on. */
const MOST_CARDS = 40;

/** Whether it is a draw that leaves energy for what it finds. */
export function isUsualDraw({ role, energyCost }: RankedCard, energy: number): boolean {
  return role === "draw" && (energyCost === 0 || energy > energyCost);
}

const discarding = ({ card }: Target): Action => ({ type: "DiscardHazard", cardId: card.id });

/** The discards worth trying, the most pressing hazard first. */
function discards(ratings: Ratings, state: GameState, { hazards }: Hand): Target[] {
  const found: Target[] = [];
  for (const hazard of hazards) {
    if (countOf(found, ({ card }) => isTwin(ratings, state, card, hazard.card)) > 0) continue;
    if (!checkAction(ratings.world, state, discarding(hazard))) insertByRank(found, hazard);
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
  // A guess keeps to one order even where another might be better, and so must a Journey, whose hands are wide.
  const isBrief = hurry || guide !== undefined;
  const { state } = node;
  if (state.choice) return answers(ratings, node, state.choice, pace);

  let { passed } = node;
  const hand = handOf(ratings, state, passed);
  const { isSteady } = hand;
  const rankOf = guide && playRank(ratings, guide, state, hand);
  const moves: RankedMove[] = [];
  let mustPlay = node.isCommitted && isSteady;
  let listed: Card | undefined;
  const canPlay = state.playsThisTurn < MOST_PLAYS && state.hand.length <= MOST_CARDS;
  for (let place = 0; canPlay && place < hand.untried.length; place++) {
    const held = hand.untried[place] as Held<RankedCard>;
    const { card, rating } = held;
    const { role, isSituational } = rating;
    if (!listed || !isTwin(ratings, state, listed, card)) {
      const isTooDear = rating.energyCost > state.energy && isSteady && !isSituational;
      if (isTooDear || (pace === "hasty" && role === "gamble")) continue;
      if (role === "strike" && !hasTarget(hand)) continue;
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
    // Discards are listed after every play, so a card that counts them must stay open.
    held.isPassed = !isSituational || (isBrief && !guide?.afterDiscards.has(card.templateId));
    if (held.isPassed) passed = added(passed, card.id);
  }
  if (mustPlay && moves.length > 0) return moves;

  // Under rules that change costs and hits, a hazard's leaving can make a card that was passed over worth playing.
  const after = isSteady || isBrief ? passed : [];
  if (state.discardsLeft > 0)
    for (const hazard of discards(ratings, state, hand))
      moves.push({ action: discarding(hazard), passed: after, rank: 0 });
  moves.push({ action: END_TURN, passed, rank: END_RANK });
  if (!guide) return moves;
  const ranked: RankedMove[] = [];
  for (const move of moves) insertByRank(ranked, move);
  return ranked;
}
