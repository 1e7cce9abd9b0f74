import { counted, reduce } from "@walkers-wake/engine";
import type { WorldEntry } from "@walkers-wake/worlds";
import { deal, Run } from "../../services/run/run.ts";
import type { Progress, Story } from "../../services/run/story.ts";

/**
 * Plays a run's actions again under new rules, as far as they stay legal. It also stops short of one that would now end
 * the run, so that a slip of the keyboard does not cost the author their position.
 */
export function carryOn({ world, meta }: WorldEntry, story: Story): { progress: Progress; message: string } {
  const { actions, info, opening } = story;
  // The cards that a modifier names are shared ones, which every version of a world has.
  const run = new Run(world, deal(world, { ...info, worldName: meta.name }, opening.modifiers));
  for (const [done, action] of actions.entries()) {
    const result = reduce(world, run.progress.state, action);
    if (!result.ok || result.state.status !== "playing") {
      const why = result.ok ? "The next would end the run." : `The next is no longer legal: ${result.refusal.message}`;
      return {
        progress: run.progress,
        message: `Replayed ${done} of ${counted(actions.length, "action")} under the new rules. ${why}`,
      };
    }
    run.dispatch(action);
  }
  return { progress: run.progress, message: `Replayed ${counted(actions.length, "action")} under the new rules.` };
}
