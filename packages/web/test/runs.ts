import { BOTS, playRun } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { deal, Run } from "../src/services/run/run.ts";

export function newRun(world, seed, modifiers = DEFAULT_RUN_MODIFIERS) {
  return new Run(
    world,
    deal(world, { worldId: world.id, worldName: "A World", seed, depth: 0, unlocks: [] }, modifiers),
  );
}

export function botRun(world, bot, seed, modifiers) {
  const run = newRun(world, seed, modifiers);
  for (const action of playRun(world, BOTS[bot], seed, modifiers).actions) run.dispatch(action);
  return run;
}
