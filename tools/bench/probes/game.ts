import { join } from "node:path";
import type * as Bots from "@walkers-wake/bots";
import type * as Engine from "@walkers-wake/engine";
import type * as Worlds from "@walkers-wake/worlds";

/** The worlds that the released game has too. */
export const FIRST_WORLDS = [
  "magpie-motel",
  "city-of-sleeping-giants",
  "whiteout-parking-garage",
  "fog-ferry-terminal",
  "laundromat-in-bloom",
  "night-market-hatchery",
] as const;

/** One checkout's packages. A probe may use only what the released game has too. */
export interface Game {
  readonly engine: typeof Engine;
  readonly bots: Pick<typeof Bots, "BOTS" | "NO_TRIES" | "playOn" | "tryTurn"> & Partial<Pick<typeof Bots, "hintFor">>;
  readonly worlds: readonly Engine.World[];
}

export async function loadGame(root: string): Promise<Game> {
  const load = <T>(name: string): Promise<T> => import(join(root, "packages", name, "src/index.ts"));
  const { findWorld } = await load<typeof Worlds>("worlds");
  const worlds = FIRST_WORLDS.map((id) => (findWorld(id) as Worlds.WorldEntry).world);
  return { engine: await load("engine"), bots: await load("bots"), worlds };
}
