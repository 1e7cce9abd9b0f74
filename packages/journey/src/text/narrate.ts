import { formatLine, type Line, line, type Span, sentence } from "@walkers-wake/engine";
import { type Atlas, guestOf, sceneOf } from "../atlas/atlas.ts";
import type { JourneyEvent } from "../model/events.ts";
import { THE_WAKE } from "../model/limits.ts";

export function worldName(atlas: Atlas, worldId: string): string {
  return worldId === THE_WAKE ? "The Wake" : guestOf(atlas, worldId).name;
}

const named = (id: string): Span => ({ text: id, card: id });

/** A line of the Journey's log, less its full stop. What happens inside a world has the world's own, and a question has none. */
export function journeyClause(atlas: Atlas, event: JourneyEvent): Line | null {
  switch (event.type) {
    case "DeckChosen":
      return line`Set out as ${atlas.rules.decks[event.deck]?.name ?? event.deck}`;
    case "SceneOpened":
      return line`Came to ${sceneOf(atlas, event.scene).name}`;
    case "Picked":
      return event.pick.option === null ? line`Took nothing` : null;
    case "Gained":
      return line`Gained ${named(event.id)}`;
    case "Lost":
      return line`Left ${named(event.id)} behind`;
    case "Upgraded":
      return line`Upgraded ${named(event.id)}`;
    case "MaxHpChanged":
      return event.delta > 0 ? line`Gained ${event.delta} max HP` : line`Lost ${Math.abs(event.delta)} max HP`;
    case "DoorChosen":
      return line`Chose the Door to ${worldName(atlas, event.door.world)}`;
    case "OmenAdded":
      return line`The Omen ${named(event.omen)} lies ahead`;
    case "OmenLifted":
      return line`The Omen ${named(event.omen)} is lifted`;
    case "WorldCrossed":
      return line`Crossed the world in ${event.turns} turns`;
    case "JourneyEnded":
      return event.status === "won" ? line`The Walker is undone` : line`The Journey is over`;
    case "Asked":
    case "WorldEntered":
    case "Played":
      return null;
  }
}

export function narrateJourney(atlas: Atlas, event: JourneyEvent): string | null {
  const words = journeyClause(atlas, event);
  return words && formatLine(sentence(words));
}
