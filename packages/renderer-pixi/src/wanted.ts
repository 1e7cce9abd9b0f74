// Which pictures it takes to draw a thing, by asset key.
import type { PlayerView, SeenEvent } from "@walkers-wake/engine";
import type { Look } from "./art.ts";
import { ICE_KEY } from "./paint/ice.ts";

/** Every string in some part of a view or an event. Among them are the ids of the templates that it names. */
function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === "string") found.add(value);
  else if (typeof value === "object" && value !== null) for (const part of Object.values(value)) stringsIn(part, found);
  return found;
}

export function cardPictures({ world, theme, phases = [] }: Look, templateIds: Iterable<string>): Set<string> {
  const keys = new Set([theme.cardfrontKey]);
  for (const id of templateIds) {
    const figure = phases.find(({ templateId }) => templateId === id)?.figureKey;
    for (const key of [world.templates[id]?.insetKey, figure]) if (key) keys.add(key);
  }
  return keys;
}

export function eventPictures(look: Look, events: SeenEvent | readonly SeenEvent[]): Set<string> {
  return cardPictures(look, stringsIn(events));
}

/** Those of the table itself, of the cards in sight, and of those that may be dealt next. */
export function viewPictures(look: Look, view: PlayerView): Set<string> {
  const { hand, keepsakes, played, playerTop, worldTop, playerDraw, worldDraw, playerDiscard, choice } = view;
  const cards = [hand, keepsakes, played, playerTop, worldTop, playerDraw, worldDraw, playerDiscard, choice];
  return cardPictures(look, stringsIn(cards)).add(look.theme.backdropKey).add(look.theme.overlayKey).add(ICE_KEY);
}
