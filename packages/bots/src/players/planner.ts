import { type Bot, END_TURN } from "../bot.ts";
import { isUsualDraw } from "../search/moves.ts";
import { type Decision, type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

const THOROUGH: Effort = { listSteps: 340, trySteps: 66, rounds: 4, width: 5, margin: 4 };
const BRIEF: Effort = { listSteps: 80, trySteps: 26, rounds: 3, width: 3, margin: 2 };
const GLANCE: Effort = { listSteps: 50, trySteps: 14, rounds: 2, width: 2, margin: 2 };
/** A long turn is mostly settled by its first plays: in bot runs, searching its later ones as hard won no more often. */
const OPENING_PLAYS = 4;

/** Twins, and cards that bring hazards into the hand, give every other card new targets, so every try would use all its steps. */
function makesItsOwnTargets({ ratings, view }: Decision): boolean {
  if (ratings.hasPairs) return true;
  return [view.hand, view.played, view.playerTop, view.playerDraw, view.playerDiscard].some((pile) =>
    pile.some(({ templateId }) => templateId !== null && ratings.cards.get(templateId)?.isRisky),
  );
}

/** Such a card is mostly played, and the turn is then searched again. */
function holdsADraw({ ratings, view }: Decision): boolean {
  return view.hand.some(({ templateId, frozen }) => {
    const rating = ratings.cards.get(templateId ?? "");
    return rating !== undefined && !frozen && isUsualDraw(rating, view.energy);
  });
}

function effortOf(decision: Decision): Effort {
  const { ratings, view } = decision;
  // A Journey's turns are longer and its steps dearer, and its search is guided to the likeliest lines.
  if (ratings.guide) return !view.choice && holdsADraw(decision) ? GLANCE : BRIEF;
  return view.playsThisTurn >= OPENING_PLAYS || makesItsOwnTargets(decision) ? BRIEF : THOROUGH;
}

/** Searches the current turn, and judges where each line leaves the run. */
export const planner: Bot = (world, view, _, ratings) => {
  const decision = openDecision(world, view, "hasty", ratings);
  const [best] = rankLines(decision, effortOf(decision));
  return best ? planOf(best.entry) : [END_TURN];
};
