// Two cards are a pair while they bear the same number of the mark `TWIN`. One that is left alone keeps its number,
// so that the hooks of the one that has just gone can still find it.
import { TWIN } from "../language/powers.ts";
import type { Snapshot } from "../model/state.ts";
import type { SeenCard } from "../view/seen.ts";
import { marksOn } from "./sight.ts";

/** A number is used again, so a card that has left is the twin only of one that was in hand with it. */
const hasMet = ({ order }: Snapshot, { id }: Snapshot): boolean => order?.includes(id) ?? true;

export const areTwins = (a: Snapshot, b: Snapshot | undefined): boolean => {
  const pair = marksOn(a, TWIN);
  return pair > 0 && b !== undefined && a.id !== b.id && pair === marksOn(b, TWIN) && hasMet(a, b) && hasMet(b, a);
};

export const twinOf = <C extends SeenCard>(hand: readonly C[], card: Snapshot): C | undefined =>
  card.marks && hand.find((other) => areTwins(card, other));

/** Which pair of the hand a card is in, from 1, or 0 if it is lone. */
export const pairOf = (hand: readonly SeenCard[], card: SeenCard): number =>
  twinOf(hand, card) ? marksOn(card, TWIN) : 0;
