import {
  type Action,
  type Card,
  type CardId,
  type Choice,
  type GameState,
  listActions,
  mapped,
  pileOf,
  ruleFor,
  where,
} from "@walkers-wake/engine";
import { MOST_ANSWERS } from "../bot.ts";
import type { Ratings } from "../judge/rate.ts";
import { likelyTargets } from "./guide.ts";
import { handOf } from "./hand.ts";
import type { Pace } from "./pace.ts";
import { insertByRank } from "./ranked.ts";
import { costliestFirst, isWorthHitting, type Target } from "./targets.ts";
import { isTwin, skipsTwin } from "./twins.ts";

function listPicks({ kind, min, max }: Choice, options: readonly number[]): Action[] {
  const question = { kind, options, min, max };
  return listActions({ playable: [], discardable: [], canEndTurn: false, question }, MOST_ANSWERS);
}

/** Frees the best of locked cards, and otherwise gives up the worst. A pick that holds any effect may want either. */
function obviousPicks({ cards }: Ratings, choice: Choice, options: readonly Card[]): CardId[][] {
  const worth = (card: Card): number => cards.get(card.templateId)?.inHand ?? 0;
  const ranked: { id: CardId; rank: number }[] = [];
  for (const card of options) insertByRank(ranked, { id: card.id, rank: worth(card) });
  const worstFirst = mapped(ranked, ({ id }) => id);
  const best = worstFirst.slice(-choice.max);
  const worst = worstFirst.slice(0, choice.min);
  if (ruleFor(choice.effect).nests) return options.length > choice.min ? [best, worst] : [best];
  return [options.every((card) => card.frozen) ? best : worst];
}

function obviousCards(ratings: Ratings, choice: Choice, options: readonly Card[]): Action[] {
  return mapped(obviousPicks(ratings, choice, options), (picks): Action => ({ type: "Choose", picks }));
}

/** The same cards, with the obvious ones first. */
function obviousFirst(ratings: Ratings, choice: Choice, options: readonly Card[]): Card[] {
  const obvious = obviousPicks(ratings, choice, options).flat();
  return options.toSorted((a, b) => Number(obvious.includes(b.id)) - Number(obvious.includes(a.id)));
}

/** The hazards that a card's hit could be put to use on, or all of them if there is none. */
function aimed(
  ratings: Ratings,
  state: GameState,
  { cause, options }: Choice,
  passed: readonly CardId[],
  pace: Pace,
): readonly Card[] {
  const { cards, guide } = ratings;
  const hand = handOf(ratings, state, passed);
  const striker = cause.kind === "card" ? cards.get(cause.card.templateId) : undefined;
  let targets = where(hand.hazards, ({ card }) => options.includes(card.id));
  if (targets.length === 0) return where(state.hand, ({ id }) => options.includes(id));
  if (striker?.strikes && striker.aims) {
    const useful = hand.isSteady ? where(targets, (target) => isWorthHitting(hand, target, striker)) : targets;
    // Progress is mostly lost at the end of the turn, so a hazard once begun is finished first.
    const begun = pace === "full" || guide ? undefined : useful.find(({ card }) => card.progress);
    if (begun) return [begun.card];
    if (useful.length > 0) targets = useful;
  }
  if (targets.length === 1) return [(targets[0] as Target).card];
  if (!guide || striker?.strikes === false) return costliestFirst(hand, targets);
  return likelyTargets(ratings, guide, state, hand, targets, "card" in cause ? (cause.card.templateId ?? "") : "");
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
  const isSingle = choice.min === 1 && choice.max === 1;
  const offered =
    isSingle && choice.kind === "hazard"
      ? aimed(ratings, state, choice, passed, pace)
      : where(pileOf(state, choice.pile ?? "hand"), (card) => choice.options.includes(card.id));
  if (pace !== "full" && choice.kind !== "hazard") return obviousCards(ratings, choice, offered);
  // A guided search may try only the first few.
  const isOrdered = ratings.guide && choice.kind !== "hazard" && choice.max === 1;
  const options = isOrdered ? obviousFirst(ratings, choice, offered) : offered;
  if (isSingle) {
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
