import {
  type Action,
  type Card,
  type CardId,
  type Choice,
  type GameState,
  type HazardTemplate,
  has,
  listActions,
  strikeAmount,
  templateOf,
  where,
} from "@walkers-wake/engine";
import { MOST_ANSWERS } from "../bot.ts";
import { plain } from "../judge/plain.ts";
import type { Ratings } from "../judge/ratings.ts";
import type { Pace } from "./pace.ts";
import { costliestFirst, isTwin, isWorthHitting, skipsTwin, strikersOf } from "./targets.ts";

function listPicks({ kind, min, max }: Choice, options: readonly number[]): Action[] {
  const question = { kind, options, min, max };
  return listActions({ playable: [], discardable: [], canEndTurn: false, question }, MOST_ANSWERS);
}

/** Thaws the best cards, and otherwise gives up the worst. */
function obviousCards({ cards }: Ratings, choice: Choice, options: readonly Card[]): Action {
  const worth = (card: Card): number => cards.get(card.templateId)?.inHand ?? 0;
  const worstFirst = options.toSorted((a, b) => worth(a) - worth(b)).map((card) => card.id);
  const thaws = choice.effect.kind === "ThawCards";
  return { type: "Choose", picks: thaws ? worstFirst.slice(-choice.max) : worstFirst.slice(0, choice.min) };
}

/** The answers worth trying: at least one. Below full `pace`, a choice of player cards gets only the obvious one. */
export function listAnswers(
  ratings: Ratings,
  state: GameState,
  choice: Choice,
  passed: readonly CardId[],
  pace: Pace,
): Action[] {
  const hurry = pace !== "full";
  if (choice.kind === "branch" || choice.kind === "boon" || choice.kind === "pile")
    return listPicks(choice, choice.options);
  let options: readonly Card[] = where(state.hand, (card) => has(choice.options, card.id));
  if (hurry && choice.kind === "card") return [obviousCards(ratings, choice, options)];
  const effect = plain(choice.effect);
  if (effect.kind === "DealProgress" && options.length > 1) {
    const strikers = strikersOf(ratings, state, passed);
    const targets = where(options, (card) => {
      const dealt = strikeAmount(effect, templateOf(ratings.world, card.templateId) as HazardTemplate);
      return isWorthHitting(ratings, state.energy, strikers, card, dealt);
    });
    // Progress is lost at the end of the turn, so a hazard once begun is finished first.
    const begun = hurry ? targets.find((card) => card.progress) : undefined;
    if (targets.length > 0) options = begun ? [begun] : targets;
    if (pace === "hasty") options = costliestFirst(ratings, options);
  }
  if (choice.min === 1 && choice.max === 1) {
    const answers: Action[] = [];
    for (const card of options)
      if (options.find((other) => isTwin(other, card)) === card) answers.push({ type: "Choose", picks: [card.id] });
    return answers;
  }
  const ids = options.map((card) => card.id);
  return listPicks(choice, ids).filter((action) => action.type === "Choose" && !skipsTwin(options, action.picks));
}
