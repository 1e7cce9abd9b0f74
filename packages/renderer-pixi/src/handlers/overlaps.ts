import type { EventType } from "@walkers-wake/engine";

/** The part of a deal's wait that lets its last card land, in milliseconds. */
export const LANDING = 200;

const AT_ONCE = Number.POSITIVE_INFINITY;

/**
 * Steps that read as one movement, such as clearing the table, dealing a hand, or a blow and what it clears: by how
 * many milliseconds the second starts early.
 */
const OVERLAPS: Partial<Record<EventType, Partial<Record<EventType | "any", number>>>> = {
  TurnEnded: { any: AT_ONCE },
  CardsDiscarded: { CardsDiscarded: AT_ONCE },
  HazardVanished: { CardsDiscarded: 180 },
  HazardsDrawn: { HazardsDrawn: LANDING, CardsDrawn: LANDING, DeckReshuffled: LANDING },
  CardsDrawn: { CardsDrawn: LANDING, DeckReshuffled: LANDING, EnergyChanged: LANDING / 2 },
  ProgressDealt: { HazardCleared: 110, HookFired: 110 },
  // What a hazard gives comes out of it as it goes.
  HazardCleared: { HookFired: 140, ProgressDealt: 190 },
  CardGained: { HookFired: 200, CardsDiscarded: 200 },
  TimersTicked: { CardsDiscarded: 140 },
  // Their labels stay up while what follows is shown.
  ProgressReset: { any: 140 },
  HookFired: { any: 140 },
};

/** How long `next` waits for an event whose own wait is `ms`. */
export function waitBetween(type: EventType, next: EventType | undefined, ms: number): number {
  const { [next ?? "any"]: named, any = 0 } = OVERLAPS[type] ?? {};
  return next ? Math.max(0, ms - (named ?? any)) : ms;
}
