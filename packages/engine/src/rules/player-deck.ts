import { joined } from "../model/lists.ts";
import type { Cause } from "../model/state.ts";
import { type Draft, emit, roll } from "./draft.ts";
import { enforceCardLimit, mint } from "./mint.ts";

/** Draws without reshuffling, and returns how many cards that gave. */
function drawFromPile(draft: Draft, count: number, cause: Cause): number {
  const { state } = draft;
  const faceUp = Math.min(count, state.playerTop.length);
  const cards = joined(state.playerTop, state.playerDraw).slice(0, count);
  if (cards.length === 0) return 0;
  if (faceUp > 0) state.playerTop = state.playerTop.slice(faceUp);
  state.playerDraw = state.playerDraw.slice(cards.length - faceUp);
  state.hand = joined(state.hand, cards);
  emit(draft, { type: "CardsDrawn", cause, cards });
  return cards.length;
}

export function drawPlayerCards(draft: Draft, count: number, cause: Cause): void {
  if (count <= 0) return;
  const { state } = draft;
  const missing = count - drawFromPile(draft, count, cause);
  if (missing === 0 || state.playerDiscard.length === 0) return;
  state.playerDraw = roll(draft, "playerStream", (random) => random.shuffle(state.playerDiscard));
  state.playerDiscard = [];
  emit(draft, { type: "DeckReshuffled", cause, count: state.playerDraw.length });
  drawFromPile(draft, missing, cause);
}

export function addPlayerCard(draft: Draft, templateId: string, to: "discard" | "top", cause: Cause): void {
  const { state } = draft;
  const card = mint(draft, templateId);
  if (to === "top") state.playerTop = [card, ...state.playerTop];
  else state.playerDiscard = [...state.playerDiscard, card];
  emit(draft, { type: "CardGained", cause, card, to });
  enforceCardLimit(draft, cause);
}
