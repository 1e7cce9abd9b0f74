import { type Bot, END_TURN } from "../bot.ts";
import { type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

const OPENING: Effort = { listSteps: 280, trySteps: 55, rounds: 3, width: 4, margin: 4 };
/** A long turn is mostly settled by its first plays: in bot runs, searching its later ones as hard won no more often. */
const FOLLOWING: Effort = { listSteps: 80, trySteps: 25, rounds: 2, width: 3, margin: 4 };
const OPENING_PLAYS = 4;

/** Searches the current turn, and judges where each line leaves the run. */
export const planner: Bot = (world, view) => {
  const effort = view.playsThisTurn < OPENING_PLAYS ? OPENING : FOLLOWING;
  const [best] = rankLines(openDecision(world, view, "hasty"), effort);
  return best ? planOf(best.entry) : [END_TURN];
};
