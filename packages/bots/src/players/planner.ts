import { type Bot, END_TURN } from "../bot.ts";
import { isUsualDraw } from "../search/moves.ts";
import { type Decision, type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

const THOROUGH: Effort = { listSteps: 190, trySteps: 32, rounds: 3, width: 4, margin: 1.6 };
const BRIEF: Effort = { listSteps: 85, trySteps: 22, rounds: 2, width: 3, margin: 1.4 };
/** For a Journey, whose turns are longer and whose steps are dearer. Its search is guided to the likeliest lines. */
const GUIDED: Effort = { listSteps: 32, listWidth: 4, trySteps: 12, rounds: 1, width: 2, margin: 0.5 };
const GLANCE: Effort = { listSteps: 20, listWidth: 4, trySteps: 8, rounds: 1, width: 2, margin: 1.2 };
/** A long turn is mostly settled by its first plays. */
const OPENING_PLAYS = 5;
/** The lines after a draw are tried on other deals anyway. That is too few to find an order, where plays are counted. */
const STEPS_TO_A_DRAW = 50;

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
  const isToDraw = !view.choice && holdsADraw(decision);
  if (ratings.guide) return isToDraw ? GLANCE : GUIDED;
  const usual = view.playsThisTurn >= OPENING_PLAYS || makesItsOwnTargets(decision) ? BRIEF : THOROUGH;
  return isToDraw && !ratings.heedsPlays ? { ...usual, listSteps: STEPS_TO_A_DRAW } : usual;
}

/** Searches the current turn, and judges where each line leaves the run. */
export const planner: Bot = (world, view, _, ratings) => {
  const decision = openDecision(world, view, "hasty", ratings);
  const [best] = rankLines(decision, effortOf(decision));
  return best ? planOf(best.entry) : [END_TURN];
};
