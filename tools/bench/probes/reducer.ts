import type { World } from "@walkers-wake/engine";
import { warmCost } from "../yardstick.ts";
import type { Game } from "./game.ts";

/** Actions in one yardstick. Whole runs, dealing included, in the worlds in turn. */
export function reducerActions({ engine, worlds }: Game): number {
  const { availableActions, createWorld, listActions, Random, reduce, seedStream } = engine;
  const random = new Random(seedStream("bench", "moves"));
  const cost = warmCost((round) => {
    let actions = 0;
    for (let run = 0; run < 3000; run++) {
      const world = worlds[run % worlds.length] as World;
      let { state } = createWorld(world, `bench ${round} ${run}`);
      for (; state.status === "playing"; actions++) {
        const result = reduce(world, state, random.pick(listActions(availableActions(world, state))));
        if (!result.ok) throw new Error(result.refusal.message);
        state = result.state;
      }
    }
    return actions;
  });
  return 1 / cost;
}
