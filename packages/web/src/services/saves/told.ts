import type { SlotName } from "./formats.ts";

/**
 * What the player has been told, or is still to be: that a slot's world has changed, that the browser may clear the save,
 * or that an import worked. It is kept outside the database, where a write would stop every other tab.
 */
type Topic = SlotName | "persistence" | "import";

const keyOf = (topic: Topic): string => `walkers-wake-told-${topic}`;

export function recall(topic: Topic): string | null {
  try {
    return localStorage.getItem(keyOf(topic));
  } catch {
    return null;
  }
}

export function remember(topic: Topic, what: string | null): void {
  try {
    if (what === null) localStorage.removeItem(keyOf(topic));
    else localStorage.setItem(keyOf(topic), what);
  } catch {
    // At worst, the player is told again.
  }
}
