import { type Action, type Card, type CardId, checkAction, type GameState } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import type { RankedCard, Ratings } from "../judge/ratings.ts";
import { listAnswers } from "./answers.ts";
import { isWorthHitting, skipsTwin } from "./targets.ts";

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

function candidates({ cards }: Ratings, { state, passed }: Node): { card: Card; rating: RankedCard }[] {
  const found: { card: Card; rating: RankedCard }[] = [];
  if (state.playsThisTurn >= MOST_PLAYS) return found;
  for (const card of state.hand) {
    const rating = cards.get(card.templateId);
    if (rating && !card.frozen && !passed.includes(card.id)) found.push({ card, rating });
  }
  return found.sort((a, b) => a.rating.rank - b.rating.rank);
}

/** At a `brisk` pace the usual play is taken for granted, where there is one. A `hasty` search also takes no gamble. */
export type Pace = "full" | "brisk" | "hasty";

/** Never empty while the run goes on. */
export function listMoves(ratings: Ratings, node: Node, pace: Pace): Move[] {
  const hurry = pace !== "full";
  const { world } = ratings;
  const { state } = node;
  let { passed } = node;
  if (state.choice)
    return listAnswers(ratings, state, state.choice, passed, hurry).map((action) => ({ action, passed }));

  const moves: Move[] = [];
  let mustPlay = node.isCommitted;
  let listed: RankedCard | undefined;
  for (const { card, rating } of candidates(ratings, node)) {
    const { role } = rating;
    if (rating !== listed) {
      if (pace === "hasty" && role === "gamble") continue;
      if (role === "strike" && !state.hand.some((target) => isWorthHitting(ratings, state, passed, target))) continue;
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
    passed = [...passed, card.id];
  }
  if (mustPlay && moves.length > 0) return moves;

  if (state.discardsLeft > 0) {
    const hazards = state.hand.filter((card) => ratings.hazards.has(card.templateId));
    const pressure = (card: Card): number => ratings.hazards.get(card.templateId)?.pressure ?? 0;
    for (const { id } of hazards.toSorted((a, b) => pressure(b) - pressure(a))) {
      const action: Action = { type: "DiscardHazard", cardId: id };
      if (!skipsTwin(hazards, [id]) && !checkAction(world, state, action)) moves.push({ action, passed });
    }
  }
  moves.push({ action: END_TURN, passed });
  return moves;
}
