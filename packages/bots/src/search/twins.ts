import type { Card, GameState } from "@walkers-wake/engine";
import type { Ratings } from "../judge/rate.ts";

/** Whether the rules could not tell two cards apart, so that trying one is as good as trying both. */
export function isTwin({ placed }: Ratings, { fired }: GameState, a: Card, b: Card): boolean {
  if (a === b) return true;
  if (a.templateId !== b.templateId || placed.has(a.templateId)) return false;
  if (a.frozen !== b.frozen || a.progress !== b.progress || a.timer !== b.timer || a.intent !== b.intent) return false;
  // Marks are kept in the order of their names.
  if (a.marks !== b.marks && JSON.stringify(a.marks) !== JSON.stringify(b.marks)) return false;
  return fired.length === 0 || !fired.some(({ cardId }) => cardId === a.id || cardId === b.id);
}

/** Of cards that are alike, only the first need be picked. */
export function skipsTwin(
  ratings: Ratings,
  state: GameState,
  options: readonly Card[],
  picks: readonly number[],
): boolean {
  return options.some(
    (card, place) =>
      picks.includes(card.id) &&
      options.some(
        (other, earlier) => earlier < place && isTwin(ratings, state, card, other) && !picks.includes(other.id),
      ),
  );
}
