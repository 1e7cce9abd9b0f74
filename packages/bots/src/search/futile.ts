import type { Action, GameState, Outcome } from "@walkers-wake/engine";
import type { Ratings } from "../judge/rate.ts";

/** Whether a discard gave back both the discard and the hazard. A bot that thought well of it would never stop. */
function isCircular(before: GameState, action: Action, state: GameState): boolean {
  if (action.type !== "DiscardHazard" || state.discardsLeft < before.discardsLeft) return false;
  const gone = before.hand.find(({ id }) => id === action.cardId);
  const copiesIn = ({ hand }: GameState): number => hand.filter((card) => card.templateId === gone?.templateId).length;
  return state.status === "playing" && copiesIn(state) >= copiesIn(before);
}

/** Whether a card was paid for and did nothing, as healing does at full HP. */
function isIdle({ cards, heedsPlays }: Ratings, { events, state }: Outcome): boolean {
  if (events.length !== 2 || heedsPlays || state.choice) return false;
  const [play, payment] = events;
  if (payment?.type !== "EnergyChanged" || payment.delta > 0 || play?.type !== "CardPlayed") return false;
  return !play.exhausted && cards.get(play.card.templateId)?.lingers === false;
}

/** Whether a move is not worth following. One that has no `rivals` must be. */
export function isFutile(
  ratings: Ratings,
  before: GameState,
  action: Action,
  outcome: Outcome,
  rivals: number,
): boolean {
  return isCircular(before, action, outcome.state) || (rivals > 0 && isIdle(ratings, outcome));
}
