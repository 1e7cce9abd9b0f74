import { type Bot, END_TURN } from "../bot.ts";
import { type Decision, type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

const THOROUGH: Effort = { listSteps: 340, trySteps: 66, rounds: 4, width: 5, margin: 6 };
const BRIEF: Effort = { listSteps: 120, trySteps: 26, rounds: 3, width: 3, margin: 3 };
/** A long turn is mostly settled by its first plays: in bot runs, searching its later ones as hard won no more often. */
const OPENING_PLAYS = 4;

/** Twins, and cards that bring hazards into the hand, give every other card new targets, so every try would use all its steps. */
function makesItsOwnTargets({ ratings, view }: Decision): boolean {
  if (ratings.hasPairs) return true;
  return [view.hand, view.played, view.playerTop, view.playerDraw, view.playerDiscard].some((pile) =>
    pile.some(({ templateId }) => templateId !== null && ratings.cards.get(templateId)?.isRisky),
  );
}

/** Searches the current turn, and judges where each line leaves the run. */
export const planner: Bot = (world, view, _, ratings) => {
  const decision = openDecision(world, view, "hasty", ratings);
  // A Journey's turns are longer and its steps dearer, and its search is guided to the likeliest lines.
  const isBrief = decision.ratings.guide || view.playsThisTurn >= OPENING_PLAYS || makesItsOwnTargets(decision);
  const [best] = rankLines(decision, isBrief ? BRIEF : THOROUGH);
  return best ? planOf(best.entry) : [END_TURN];
};
