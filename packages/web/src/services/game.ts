import type { WorldEntry, WorldRegistry } from "@walkers-wake/worlds";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Place, placeOfJourney, placeOfRun } from "./route/address.ts";
import type { Navigation } from "./route/navigation.ts";
import type { JourneyRequest, RunRequest } from "./route/visit.ts";
import { seedFrom } from "./run/seed.ts";
import { messageOf } from "./saves/refused.ts";
import type { SavedRun, Saves } from "./saves/saves.ts";

export function placeOfSaved({ slot, run }: SavedRun): Place {
  return slot === "practice" ? "practice" : placeOfRun(run.info);
}

/** Where the player is, and the ways to go elsewhere. */
export class Game {
  /** What came of the last thing that the player asked for, where the screen does not show it. */
  message: string | null = null;
  onChange: () => void = () => {};

  constructor(
    readonly registry: WorldRegistry,
    readonly saves: Saves,
    readonly navigation: Navigation,
  ) {
    saves.onChange = () => this.onChange();
  }

  /** The message lasts until it is dismissed, or the player goes elsewhere. */
  say(message: string | null): void {
    this.message = message;
    this.onChange();
  }

  go(place: Place, message: string | null = null): void {
    if (!this.navigation.isAt(place)) this.navigation.push(place);
    this.say(message);
  }

  /** Goes on from a screen that Back should not stop at. */
  redirect(place: Place, message: string | null = null): void {
    this.navigation.replace(place);
    this.say(message);
  }

  resume(saved: SavedRun): void {
    this.go(placeOfSaved(saved));
  }

  /** Asks for a run. A blank seed means a fresh one. */
  play(entry: WorldEntry, seed: string | null, depth: number): void {
    this.request({ worldId: entry.id, seed: seedFrom(seed), depth });
  }

  /** Goes to a run's address, wishing for it. That screen asks first if another is in progress. */
  request(request: RunRequest): void {
    this.navigation.push(placeOfRun(request), request);
  }

  /** The same for a Journey. */
  setOut(request: JourneyRequest): void {
    this.navigation.push(placeOfJourney(request), request);
  }

  /** Does something that may be refused. If it is, the player stays where they are, and is told why. */
  async attempt(action: () => Promise<void>): Promise<void> {
    await action().catch((error) => this.say(messageOf(error)));
  }

  /** Loads the page again, which is the only way to ask again for a script that failed. A run that was asked for still starts. */
  reload(): void {
    this.navigation.keepWish();
    location.reload();
  }
}

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  return useContext(GameContext) as Game;
}
