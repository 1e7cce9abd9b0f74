import {
  type Action,
  availableActions,
  type Card,
  type CardId,
  type Choice,
  type GameState,
  type HazardTemplate,
  listActions,
  strikeAmount,
  templateOf,
} from "@walkers-wake/engine";
import { END_TURN, MOST_ANSWERS } from "../bot.ts";
import type { Ratings } from "../judge/ratings.ts";

/**
 * An action worth trying. Most orders of the same cards end alike, so cards are tried in one order only:
 * `passed` holds those that could have been played before this action, and are not tried after it.
 */
export interface Move {
  readonly action: Action;
  readonly passed: readonly CardId[];
}

/** Well short of the engine's limit, which a world whose cards copy themselves could otherwise reach. */
const MOST_PLAYS = 40;

/** Whether the cards still to be tried could clear this hazard, energy aside. */
function isWorthHitting(ratings: Ratings, hand: readonly Card[], passed: readonly CardId[], target: Card): boolean {
  const rating = ratings.hazards.get(target.templateId);
  if (!rating) return false;
  const hazard = templateOf(ratings.world, target.templateId) as HazardTemplate;
  let reach = target.progress ?? 0;
  for (const card of hand) {
    const strikes = ratings.cards.get(card.templateId)?.strikes;
    if (!strikes || card.frozen || passed.includes(card.id)) continue;
    for (const strike of strikes) reach += strikeAmount(strike, hazard);
  }
  return reach >= hazard.cost || rating.rewardsHits;
}

function isTwin(a: Card, b: Card): boolean {
  return a.templateId === b.templateId && a.frozen === b.frozen && a.progress === b.progress;
}

/** Of cards that are alike, only the first are picked. */
function skipsTwin(options: readonly Card[], picks: readonly number[]): boolean {
  return options.some(
    (card, place) =>
      picks.includes(card.id) &&
      options.some((other, earlier) => earlier < place && isTwin(card, other) && !picks.includes(other.id)),
  );
}

function answers(ratings: Ratings, state: GameState, choice: Choice, passed: readonly CardId[]): Action[] {
  const list = (options: readonly number[]): Action[] =>
    listActions({ playable: [], discardable: [], canEndTurn: false, question: { ...choice, options } }, MOST_ANSWERS);
  if (choice.kind === "branch" || choice.kind === "boon") return list(choice.options);
  let options = state.hand.filter((card) => choice.options.includes(card.id));
  const { cause } = choice;
  if (cause.kind === "card" && ratings.cards.get(cause.card.templateId)?.role === "strike") {
    const hand = [cause.card, ...state.hand];
    const targets = options.filter((card) => isWorthHitting(ratings, hand, passed, card));
    if (targets.length > 0) options = targets;
  }
  return list(options.map((card) => card.id)).filter(
    (action) => action.type === "Choose" && !skipsTwin(options, action.picks),
  );
}

function plays(ratings: Ratings, state: GameState, playable: readonly CardId[], passed: readonly CardId[]): Move[] {
  const rank = (card: Card): number => ratings.cards.get(card.templateId)?.rank ?? 0;
  const cards = state.hand.filter(({ id }) => playable.includes(id) && !passed.includes(id));
  cards.sort((a, b) => rank(a) - rank(b));
  const moves: Move[] = [];
  let skipped = passed;
  let previous = "";
  for (const { id, templateId } of cards) {
    const role = ratings.cards.get(templateId)?.role;
    const isUseful =
      templateId !== previous &&
      (role !== "strike" || state.hand.some((target) => isWorthHitting(ratings, state.hand, skipped, target)));
    if (isUseful) moves.push({ action: { type: "PlayCard", cardId: id }, passed: skipped });
    previous = templateId;
    skipped = [...skipped, id];
  }
  return moves;
}

/** Never empty while the run goes on. `isCommitted` says that the last hit was wasted unless more follow. */
export function listMoves(ratings: Ratings, state: GameState, passed: readonly CardId[], isCommitted: boolean): Move[] {
  if (state.choice) return answers(ratings, state, state.choice, passed).map((action) => ({ action, passed }));
  const { playable, discardable } = availableActions(ratings.world, state);
  const moves = state.playsThisTurn < MOST_PLAYS ? plays(ratings, state, playable, passed) : [];
  const [first] = moves;
  if (first) {
    const card = state.hand.find(({ id }) => first.action.type === "PlayCard" && id === first.action.cardId);
    if (card && ratings.cards.get(card.templateId)?.role === "gift") return [first];
    if (isCommitted) return moves;
  }
  const all = passed.concat(playable);
  const hazards = state.hand.filter(({ id }) => discardable.includes(id));
  for (const { id } of hazards) {
    if (!skipsTwin(hazards, [id])) moves.push({ action: { type: "DiscardHazard", cardId: id }, passed: all });
  }
  moves.push({ action: END_TURN, passed: all });
  return moves;
}
