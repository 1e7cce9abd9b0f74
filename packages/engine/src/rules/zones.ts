import { replaced } from "../model/lists.ts";
import type { Card, CardId } from "../model/state.ts";
import type { Draft, Position } from "./draft.ts";

/** The fields of the state that hold cards with ids. */
export const ZONES = [
  "hand",
  "keepsakes",
  "played",
  "playerDiscard",
  "playerTop",
  "playerDraw",
  "held",
  "destroyed",
  "worldTop",
] as const;
export type Zone = (typeof ZONES)[number];

/** Where a card is now. A hazard that has left the hand is beyond any effect's reach. */
export const locate = ({ state }: Position, id: CardId): { zone: Zone; card: Card } | null => {
  for (const zone of ZONES)
    if (zone !== "worldTop") for (const card of state[zone]) if (card.id === id) return { zone, card };
  return null;
};

/** Puts a card in the place of the one with its id. */
export const replaceCard = (draft: Draft, card: Card): void => {
  const found = locate(draft, card.id);
  if (!found) return;
  const pile = draft.state[found.zone];
  draft.state[found.zone] = replaced(pile, pile.indexOf(found.card), card);
};

export const removeCard = ({ state }: Draft, zone: Zone, { id }: Card): void => {
  state[zone] = state[zone].filter((each) => each.id !== id);
};
