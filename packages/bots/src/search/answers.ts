import {
  type Action,
  type Card,
  type CardId,
  type Choice,
  type GameState,
  has,
  listActions,
  pileOf,
  ruleFor,
  where,
} from "@walkers-wake/engine";
import { MOST_ANSWERS } from "../bot.ts";
import type { Ratings } from "../judge/rate.ts";
import { isPredictable } from "../judge/terrain.ts";
import { likelyTargets } from "./guide.ts";
import type { Pace } from "./pace.ts";
import { costliestFirst, isWorthHitting, strikersOf } from "./targets.ts";
import { isTwin, skipsTwin } from "./twins.ts";

function listPicks({ kind, min, max }: Choice, options: readonly number[]): Action[] {
  const question = { kind, options, min, max };
  return listActions({ playable: [], discardable: [], canEndTurn: false, question }, MOST_ANSWERS);
}

/** Frees the best of locked cards, and otherwise gives up the worst. A pick that holds any effect may want either. */
function obviousCards({ cards }: Ratings, choice: Choice, options: readonly Card[]): Action[] {
  const worth = (card: Card): number => cards.get(card.templateId)?.inHand ?? 0;
  const worstFirst = options.toSorted((a, b) => worth(a) - worth(b)).map((card) => card.id);
  const best: Action = { type: "Choose", picks: worstFirst.slice(-choice.max) };
  const worst: Action = { type: "Choose", picks: worstFirst.slice(0, choice.min) };
  if (ruleFor(choice.effect).nests) return options.length > choice.min ? [best, worst] : [best];
  return [options.every((card) => card.frozen) ? best : worst];
}

/** The hazards that a card's hit could be put to use on, or all of them if there is none. */
function aimed(
  ratings: Ratings,
  state: GameState,
  { cause }: Choice,
  all: readonly Card[],
  passed: readonly CardId[],
  pace: Pace,
): readonly Card[] {
  const striker = cause.kind === "card" ? ratings.cards.get(cause.card.templateId) : undefined;
  let options = all;
  if (striker?.strikes && striker.aims) {
    const strikers = isPredictable(ratings, state) && strikersOf(ratings, state, passed);
    const targets = strikers ? where(all, (card) => isWorthHitting(ratings, state, strikers, card, striker)) : all;
    // Progress is mostly lost at the end of the turn, so a hazard once begun is finished first.
    const begun = pace === "full" || ratings.guide ? undefined : targets.find((card) => card.progress);
    if (targets.length > 0) options = begun ? [begun] : targets;
  }
  if (ratings.guide && striker?.strikes !== false && options.length > 1)
    return likelyTargets(
      ratings,
      ratings.guide,
      state,
      options,
      passed,
      "card" in cause ? (cause.card.templateId ?? "") : "",
    );
  return costliestFirst(ratings, state, options);
}

/** The answers worth trying: at least one. Below full `pace`, a choice of player cards gets only the obvious ones. */
export function listAnswers(
  ratings: Ratings,
  state: GameState,
  choice: Choice,
  passed: readonly CardId[],
  pace: Pace,
): Action[] {
  // Where branches differ only in size, the largest is written last.
  if (choice.kind === "branch" && ratings.guide) return listPicks(choice, choice.options).reverse();
  if (choice.kind === "branch" || choice.kind === "boon") return listPicks(choice, choice.options);
  if (choice.kind === "hazard" && choice.min === 1 && choice.options.length === 1)
    return [{ type: "Choose", picks: choice.options }];
  let options: readonly Card[] = where(pileOf(state, choice.pile ?? "hand"), (card) => has(choice.options, card.id));
  if (pace !== "full" && choice.kind !== "hazard") return obviousCards(ratings, choice, options);
  if (choice.min === 1 && choice.max === 1) {
    if (choice.kind === "hazard" && options.length > 1) options = aimed(ratings, state, choice, options, passed, pace);
    const answers: Action[] = [];
    for (const card of options) {
      let first = 0;
      while (!isTwin(ratings, state, options[first] as Card, card)) first++;
      if (options[first] === card) answers.push({ type: "Choose", picks: [card.id] });
    }
    return answers;
  }
  const listed = listPicks(
    choice,
    options.map(({ id }) => id),
  );
  const answers = listed.filter(
    (action) => action.type === "Choose" && !skipsTwin(ratings, state, options, action.picks),
  );
  // A list that was cut short holds only the smallest answers.
  return listed.length < MOST_ANSWERS ? answers : [...answers, ...obviousCards(ratings, choice, options)];
}
