import { type Door, type Facts, THE_WAKE, WAKE_STAGE } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { quickest } from "../../services/first-visit.ts";
import { entryOf } from "../../services/journey/scenery.ts";
import { worldPoster } from "../../services/pictures.ts";
import { useCards } from "./cards.tsx";

interface RouteProps extends Pick<Facts, "route" | "turns"> {
  readonly ahead?: Door | null;
  /** The stage in which it was lost. */
  readonly lostAt?: number | null;
}

/** The four stages: those behind, the one in hand, and those to come. */
export function Route({ route, turns, ahead, lostAt }: RouteProps): JSX.Element {
  const { edition } = useCards();
  const stages = Array.from({ length: WAKE_STAGE }, (_, place) => {
    const door = route[place] ?? (place === route.length ? ahead : null);
    const id = door?.world ?? (place === WAKE_STAGE - 1 ? THE_WAKE : null);
    const entry = id === null ? null : entryOf(edition, id);
    const taken = turns[place];
    const state = lostAt === place + 1 ? "lost" : taken !== undefined ? "crossed" : door ? "here" : "unknown";
    const said = { lost: "Lost here", crossed: `${taken} turns`, here: route[place] ? "Here" : "Next", unknown: "" };
    return (
      <li key={place} class={state}>
        <span class="route-picture" aria-hidden="true">
          {entry ? <img src={quickest(worldPoster(entry))} alt="" /> : place + 1}
        </span>
        <span class="route-words">
          <b>{entry?.meta.name ?? `World ${place + 1}`}</b> <small>{said[state]}</small>
        </span>
      </li>
    );
  });
  return (
    <ol class="route" aria-label="Route">
      {stages}
    </ol>
  );
}
