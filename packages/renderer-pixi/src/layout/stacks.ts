import type { CardId, SeenCard } from "@walkers-wake/engine";
import type { Contents, Slot } from "./layout.ts";

/** Cards that share one place. */
export type Stack = readonly [SeenCard, ...SeenCard[]];

export type Placed = (readonly [CardId, Slot])[];

export function apart(cards: readonly SeenCard[]): Stack[] {
  return cards.map((card) => [card]);
}

/** Cards that differ in nothing but their id lie together, where the oldest was. Concealed ones may differ unseen, and ordered ones by their place. */
export function stacked(cards: readonly SeenCard[], { faceOf, isOrdered }: Contents): Stack[] {
  const stacks = new Map<string, [SeenCard, ...SeenCard[]]>();
  for (const card of cards) {
    const key =
      faceOf(card).key + JSON.stringify(card.templateId === null || isOrdered(card) ? card : { ...card, id: 0 });
    if (!stacks.get(key)?.push(card)) stacks.set(key, [card]);
  }
  return [...stacks.values()];
}

export function placeStack(cards: Stack, place: Omit<Slot, "stack">): Placed {
  const slot = { ...place, stack: cards.map(({ id }) => id) };
  return cards.map(({ id }) => [id, slot]);
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** A line of `across` places. Null is one that is left empty. */
export type Places = readonly (Stack | null)[];

/** One row, wrapped. An ordered one turns back at each line's end, so that neighbours always touch. */
export function linesOf(stacks: readonly Stack[], across: number, { isOrdered }: Contents): Places[] {
  const lines = chunks(stacks, across);
  if (lines.length < 2 || !stacks.some(([card]) => isOrdered(card))) return lines;
  return lines.map((line, at) => {
    const places = Array.from({ length: across }, (_, place) => line[place] ?? null);
    return at % 2 ? places.reverse() : places;
  });
}
