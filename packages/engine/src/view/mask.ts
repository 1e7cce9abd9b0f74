import type { GameEvent } from "../model/events.ts";
import type { Card, GameState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { type SeenCard, type SeenEvent, seeCard, seeCause, seeChoice, seeStack } from "./seen.ts";

function seeEvent(world: World, light: number, event: GameEvent): SeenEvent | null {
  const cause = seeCause(world, light, event.cause);
  const see = (card: Card): SeenCard => seeCard(world, light, card);
  const isSeen = (card: Card): boolean => see(card).templateId !== null;
  switch (event.type) {
    case "HookFired":
    case "IntentChanged":
    case "ProgressDealt":
      return isSeen(event.card) ? { ...event, cause } : null;
    case "ProgressReset":
    case "TimersTicked": {
      const cards = event.cards.filter(isSeen);
      return cards.length > 0 ? { ...event, cause, cards } : null;
    }
    case "CardBecame":
      return { ...event, cause, card: see(event.card), was: see(event.was) };
    case "ChoiceRequested":
      return {
        ...event,
        cause,
        choice: seeChoice(world, light, event.choice),
        stack: seeStack(world, light, event.stack),
      };
    default:
      // Masked by shape, so that a new event is safe by default. A player card is never concealed, and keeps its type.
      if ("card" in event) return { ...event, cause, card: see(event.card) } as SeenEvent;
      if ("cards" in event) return { ...event, cause, cards: event.cards.map(see) } as SeenEvent;
      return { ...event, cause };
  }
}

/** An action's events as the player may see them. `before` is the state that the action was taken in. */
export function playerEvents(
  world: World,
  before: Pick<GameState, "light">,
  events: readonly GameEvent[],
): SeenEvent[] {
  let { light } = before;
  return events.flatMap((event) => {
    if (event.type === "LightChanged") light = event.light;
    return seeEvent(world, light, event) ?? [];
  });
}
