// The table shows hazards in one row and the player's cards in another, so a card has a place only in its own.
import { joined } from "../model/lists.ts";
import type { CardId, Snapshot } from "../model/state.ts";
import type { SeenCard } from "../view/seen.ts";
import { isHazardSeen, type Sight } from "./sight.ts";

/** Stands between the rows in an `order`. No card has this id. */
const BREAK: CardId = 0;
/** A card that has come since another left lies after it, and not beside it. */
const FAR = 99;

/** The hand by id: the hazards, a break, and then the player's cards. */
export const rowOrder = (sight: Sight): readonly CardId[] => {
  const hazards: CardId[] = [];
  const cards = [BREAK];
  for (const card of sight.state.hand) (isHazardSeen(sight, card) ? hazards : cards).push(card.id);
  return joined(hazards, cards);
};

const isInFirstRow = (order: readonly CardId[], place: number): boolean => place < order.indexOf(BREAK);

/** `placesAfter` for two cards that are both in hand, and otherwise null. Searches ask this often, so it makes no list. */
const placesNow = (sight: Sight, card: Snapshot, other: Snapshot): number | null => {
  const { hand } = sight.state;
  let [from, to] = [-1, -1];
  for (let place = 0; place < hand.length; place++) {
    const { id } = hand[place] as SeenCard;
    if (id === other.id) from = place;
    if (id === card.id) to = place;
  }
  if (from < 0 || to < 0) return null;
  const row = isHazardSeen(sight, hand[from] as SeenCard);
  if (row !== isHazardSeen(sight, hand[to] as SeenCard)) return Number.NaN;
  const step = Math.sign(to - from);
  let places = step;
  for (let place = from + step; place !== to; place += step)
    if (isHazardSeen(sight, hand[place] as SeenCard) === row) places += step;
  return places;
};

/** How many places a card lies after another in their row, as that was if either has left. NaN if they share none. */
export const placesAfter = (sight: Sight, card: Snapshot, other: Snapshot | undefined): number => {
  if (!other) return Number.NaN;
  sight.work += sight.state.hand.length;
  const places = placesNow(sight, card, other);
  if (places !== null) return places;
  const now = rowOrder(sight);
  const then = (!now.includes(other.id) && other.order) || (!now.includes(card.id) && card.order) || now;
  const [first, second] = [then.includes(other.id) ? then : now, then.includes(card.id) ? then : now];
  const [from, to] = [first.indexOf(other.id), second.indexOf(card.id)];
  if (from < 0 || to < 0 || isInFirstRow(first, from) !== isInFirstRow(second, to)) return Number.NaN;
  return first === second ? to - from : first === then ? FAR : -FAR;
};
