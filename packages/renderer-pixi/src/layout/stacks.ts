import type { CardId, SeenCard } from "@walkers-wake/engine";
import type { Contents, Slot } from "./layout.ts";

/** Cards that share one place. */
export type Stack = readonly [SeenCard, ...SeenCard[]];

export type Placed = (readonly [CardId, Slot])[];

export function apart(cards: readonly SeenCard[]): Stack[] {
  return cards.map((card) => [card]);
}

/** Cards that differ in nothing but their id lie together, where the oldest was. Concealed ones may differ unseen. */
export function stacked(cards: readonly SeenCard[], { faceOf }: Contents): Stack[] {
  const stacks = new Map<string, [SeenCard, ...SeenCard[]]>();
  for (const card of cards) {
    const key = faceOf(card).key + JSON.stringify(card.templateId === null ? card : { ...card, id: 0 });
    if (!stacks.get(key)?.push(card)) stacks.set(key, [card]);
  }
  return [...stacks.values()];
}

export function placeStack(cards: Stack, place: Omit<Slot, "stack">): Placed {
  const slot = { ...place, stack: cards.map(({ id }) => id) };
  return cards.map(({ id }) => [id, slot]);
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
