import { checkAction, type GameState } from "@walkers-wake/engine";
import { type Bot, END_TURN, type Plan } from "../bot.ts";
import { finalScore } from "../judge/position.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { type Effort, type RatedPlan, ratePlans, sampleOf } from "../search/plans.ts";
import { type Search, solve, step } from "../search/solve.ts";

export const X = { rivals: 4, margin: 4, turns: 2, turnSteps: 400, budget: 12000, deals: 32, trust: 4 };
export const EFFORT: Effort = { samples: 12, laterSamples: 4, steps: 20_000 };

/** The score after playing a plan on one sample, and then on to the start of turn `until`. */
function playOut(search: Search, sample: GameState, plan: Plan, until: number): number {
  let state = sample;
  for (const action of plan) {
    if (checkAction(search.ratings.world, state, action)) break;
    state = step(search, state, { action }).state;
  }
  let score = finalScore(state);
  while (state.status === "playing" && state.turn < until) {
    ({ state, score } = solve(search, state, search.steps + X.turnSteps));
  }
  return score;
}

/** Lines that score exactly alike are the same cards in another order. */
function shortlist(plans: readonly RatedPlan[]): RatedPlan[] {
  const best = plans[0]?.score ?? 0;
  return plans
    .filter(({ score }, place) => score >= best - X.margin && score !== plans[place - 1]?.score)
    .slice(0, X.rivals);
}

/** Takes the best few plans for this turn, and plays each on through the next turns, all on the same deals. */
export const expert: Bot = (world, view) => {
  const search: Search = { ratings: ratingsOf(world), steps: 0 };
  const rivals = shortlist(ratePlans(search, view, EFFORT)).map(({ plan, score }) => ({
    plan,
    total: score * X.trust,
  }));
  const limit = search.steps + X.budget;
  for (let deal = 0; rivals.length > 1 && deal < X.deals && search.steps < limit; deal++) {
    const sample = sampleOf(search, view, EFFORT.samples + deal);
    for (const rival of rivals) rival.total += playOut(search, sample, rival.plan, view.turn + 1 + X.turns);
  }
  return rivals.sort((a, b) => b.total - a.total)[0]?.plan ?? [END_TURN];
};
