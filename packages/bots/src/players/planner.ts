import { type Bot, END_TURN } from "../bot.ts";
import { type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

const EFFORT: Effort = { listSteps: 600, trySteps: 50, rounds: 4, width: 5, margin: 6 };

/** Searches the current turn, and judges where each line leaves the run. */
export const planner: Bot = (world, view) => {
  const [best] = rankLines(openDecision(world, view, "hasty"), EFFORT);
  return best ? planOf(best.entry) : [END_TURN];
};
