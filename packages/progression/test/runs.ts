import { arrange, playerEvents, playerView } from "@walkers-wake/engine";
import { act } from "../../engine/test/play.ts";
import { whiteout } from "../../engine/test/worlds.ts";
import { NEW_PROFILE } from "../src/index.ts";

/** A run that is some actions from a position, and then has `ending` written over its final state. */
export function endedRun({ world = whiteout, position = {}, actions = [], ending = {}, depth = 0 } = {}) {
  const start = arrange(world, position);
  const { state, events } = act(world, start, ...actions);
  return {
    info: { worldId: world.id, worldName: "A World", seed: "s", depth, unlocks: [] },
    finalState: { ...playerView(world, state), ...ending },
    log: playerEvents(world, start, events),
    finishedAt: 0,
  };
}

export const contextOf = (record, profile = NEW_PROFILE) => ({
  record: { outcome: "won", worldId: whiteout.id, ...record },
  profile,
});
