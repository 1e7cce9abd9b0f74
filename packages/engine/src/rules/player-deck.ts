import { joined, mapped } from "../model/lists.ts";
import { type Card, type Cause, NO_CARDS } from "../model/state.ts";
import { changed } from "../read/read.ts";
import { sourceOf } from "../read/sight.ts";
import { type Draft, emit, roll } from "./draft.ts";
import { happenTo } from "./hand.ts";
import { onEntering } from "./marks.ts";

const kindOf = ({ templateId, marks }: Card): string => JSON.stringify([templateId, marks]);

const entering = (draft: Draft, cards: readonly Card[]): Card[] => mapped(cards, (card) => onEntering(draft, card));

/** Draws without reshuffling, and returns how many cards that gave. */
const drawFromPile = (draft: Draft, count: number, cause: Cause): number => {
  const { state } = draft;
  const faceUp = Math.min(count, state.playerTop.length);
  if (draft.dice) state.playerDraw = draft.dice.deal(state.playerDraw, count - faceUp, kindOf);
  const pile = joined(state.playerTop, state.playerDraw);
  if (count === 0 || pile.length === 0) return 0;
  const taken = count < pile.length ? pile.slice(0, count) : pile;
  const cards = draft.rules.hasMarkedCards ? entering(draft, taken) : taken;
  if (faceUp > 0) state.playerTop = faceUp < state.playerTop.length ? state.playerTop.slice(faceUp) : NO_CARDS;
  state.playerDraw = taken === pile ? NO_CARDS : state.playerDraw.slice(cards.length - faceUp);
  state.hand = joined(state.hand, cards);
  emit(draft, { type: "CardsDrawn", cause, cards });
  if (draft.rules.heard.draw) happenTo(draft, "draw", cards, cause);
  return cards.length;
};

export const drawPlayerCards = (draft: Draft, wanted: number, cause: Cause): void => {
  if (wanted <= 0) return;
  const { state, rules } = draft;
  const count = rules.altered.draw ? changed(draft, "draw", wanted, undefined, sourceOf(draft, { cause })) : wanted;
  const missing = count - drawFromPile(draft, count, cause);
  if (missing === 0 || state.playerDiscard.length === 0) return;
  // An early trigger may have shuffled a card into the empty pile since.
  const cards = joined(state.playerDiscard, state.playerDraw);
  state.playerDraw = roll(draft, "playerStream", (random) => random.shuffle(cards));
  state.playerDiscard = NO_CARDS;
  emit(draft, { type: "DeckReshuffled", cause, count: state.playerDraw.length });
  drawFromPile(draft, missing, cause);
};
