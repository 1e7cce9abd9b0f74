import { type Bot, END_TURN } from "../bot.ts";
import { type Line, tryLine } from "../search/lines.ts";
import { type RaceRules, race } from "../search/race.ts";
import { nodeAt, solve } from "../search/solve.ts";
import { type Decision, type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

export const THIS_TURN: Effort = { listSteps: 5000, trySteps: 300, rounds: 16, width: 12, margin: 12 };
export const LATER_TURNS: RaceRules = { rounds: 24, width: 5, margin: 6 };
export const X = { turns: 1, trust: 6, steps: 20000 };

/** The score after a line on one deal, and the turns after it. */
function playOut(decision: Decision, line: Line, deal: number): number {
  let ending = tryLine(decision, line, decision.deal(deal), THIS_TURN.trySteps);
  for (let turn = 0; turn < X.turns && ending.state.status === "playing"; turn++) {
    ending = solve(decision, nodeAt(ending.state), decision.steps + THIS_TURN.trySteps);
  }
  return ending.score;
}

export const expert: Bot = (world, view) => {
  const decision = openDecision(world, view);
  const ranked = rankLines(decision, THIS_TURN);
  const top = ranked[0]?.score ?? 0;
  const rivals = ranked
    .slice(0, LATER_TURNS.width)
    .filter(({ score }) => score >= top - LATER_TURNS.margin)
    .map(({ entry, score }) => ({ entry, score: score - top, samples: X.trust }));
  const leader = rivals[0]?.entry;
  if (!leader) return [END_TURN];
  const baselines: number[] = [];
  const [best] = race(rivals, LATER_TURNS, (line, round) => {
    if (decision.steps > X.steps) return null;
    const deal = THIS_TURN.rounds + round;
    baselines[round] ??= playOut(decision, leader, deal);
    return line === leader ? 0 : playOut(decision, line, deal) - baselines[round];
  });
  return planOf(best?.entry ?? leader);
};
