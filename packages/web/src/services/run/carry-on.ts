import { type Action, counted, reduce, type World } from "@walkers-wake/engine";
import { Run } from "./run.ts";
import type { Progress } from "./story.ts";

/**
 * Plays a run's actions again under new rules, as far as they stay legal. It also stops short of one that would now end
 * the run, so that a slip of the keyboard does not cost the author their position.
 */
export function carryOn(world: World, dealt: Progress, actions: readonly Action[]): { run: Run; message: string } {
  const run = new Run(world, dealt);
  for (const [done, action] of actions.entries()) {
    const result = reduce(world, run.progress.state, action);
    if (!result.ok || result.state.status !== "playing") {
      const why = result.ok ? "The next would end the run." : `The next is no longer legal: ${result.refusal.message}`;
      return { run, message: `Replayed ${done} of ${counted(actions.length, "action")} under the new rules. ${why}` };
    }
    run.dispatch(action);
  }
  return { run, message: `Replayed ${counted(actions.length, "action")} under the new rules.` };
}
