import { type Atlas, guestOf, sceneOf } from "../atlas/atlas.ts";
import type { JourneyEvent } from "../model/events.ts";
import { THE_WAKE } from "../model/limits.ts";

export function worldName(atlas: Atlas, worldId: string): string {
  return worldId === THE_WAKE ? "The Wake" : guestOf(atlas, worldId).name;
}

/** A line of the Journey's log. What happens inside a world has the world's own, and a question has none. */
export function narrateJourney(atlas: Atlas, event: JourneyEvent): string | null {
  switch (event.type) {
    case "DeckChosen":
      return `Set out as ${atlas.rules.decks[event.deck]?.name}.`;
    case "SceneOpened":
      return `Came to ${sceneOf(atlas, event.scene).name}.`;
    case "Picked":
      return event.pick.option === null ? "Took nothing." : null;
    case "Gained":
      return `Gained ${event.id}.`;
    case "Lost":
      return `Left ${event.id} behind.`;
    case "Upgraded":
      return `Upgraded ${event.id}.`;
    case "MaxHpChanged":
      return `${event.delta > 0 ? "Gained" : "Lost"} ${Math.abs(event.delta)} max HP.`;
    case "DoorChosen":
      return `Chose the Door to ${worldName(atlas, event.door.world)}.`;
    case "OmenAdded":
      return `The Omen ${event.omen} lies ahead.`;
    case "OmenLifted":
      return `The Omen ${event.omen} is lifted.`;
    case "WorldCrossed":
      return `Crossed the world in ${event.turns} turns.`;
    case "JourneyEnded":
      return event.status === "won" ? "The Walker is undone." : "The Journey is over.";
    case "Asked":
    case "WorldEntered":
    case "Played":
      return null;
  }
}
