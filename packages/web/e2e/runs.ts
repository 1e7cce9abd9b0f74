import { BOTS, playRun } from "@walkers-wake/bots";
import { buildWorld } from "@walkers-wake/worlds";

export const WHITEOUT = "whiteout-parking-garage";

/** The first bot run that `accept` likes, so that tests outlive a retuning. */
export function findRun(worldId, bot, accept) {
  const world = buildWorld(worldId);
  for (let index = 0; index < 200; index++) {
    const seed = `seed ${index}`;
    const run = playRun(world, BOTS[bot], seed);
    if (accept(run, world, seed)) return { ...run, world, seed };
  }
  throw new Error(`No ${bot} run of ${worldId} fits`);
}
