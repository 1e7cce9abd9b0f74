import { type Bot, END_TURN } from "../bot.ts";
import { isBlind, type Line, tryLine } from "../search/lines.ts";
import { nodeAt } from "../search/nodes.ts";
import { type RaceRules, race } from "../search/race.ts";
import { type Ending, solve, step } from "../search/solve.ts";
import { type Decision, type Effort, openDecision, planOf, rankLines } from "../search/turn.ts";

const THIS_TURN: Effort = { listSteps: 1000, trySteps: 70, rounds: 10, width: 8, margin: 5.5 };
/** Beside a concealed hazard no line is sure, so it takes more deals to tell them apart. */
const BLIND: Effort = { ...THIS_TURN, rounds: 16, margin: 9 };
/** For a Journey, whose turns are longer and whose steps are dearer. */
const GUIDED: Effort = { listSteps: 1400, trySteps: 60, rounds: 10, width: 7, margin: 6 };
const CLOSE_CALL: RaceRules = { rounds: 12, width: 4, margin: 3 };
/** When the best line for this turn may lose the next, lines that looked much worse get a hearing. */
const IN_DANGER: RaceRules = { rounds: 24, width: 6, margin: 12 };
const DANGER_PROBES = 4;

/** No look ahead is begun once a decision has taken this many steps. */
const [BUDGET, GUIDED_BUDGET] = [6000, 5000];
/** A line's score for this turn counts as this many looks ahead, since it is far steadier than they are. */
const TRUST = 12;
/** In points. Without it, one lucky deal would decide. */
const MOST_SWING = 40;

function effortOf({ ratings, view }: Decision): Effort {
  if (ratings.guide) return GUIDED;
  return isBlind(view) ? BLIND : THIS_TURN;
}

/** Where a line leads on one deal, once the next turn has been played too. */
function lookAhead(decision: Decision, line: Line, round: number): Ending {
  const { trySteps, rounds } = effortOf(decision);
  const ending = tryLine(decision, line, decision.deal(rounds + round), trySteps);
  if (ending.state.status !== "playing") return ending;
  const { state } = ending.isRecalled && ending.before ? step(decision, ending.before, END_TURN) : ending;
  return state.status === "playing" ? solve(decision, nodeAt(state), decision.steps + trySteps) : ending;
}

/** Searches this turn more widely than the planner, then plays its best few lines on through the next turn. */
export const expert: Bot = (world, view, _, ratings) => {
  const decision = openDecision(world, view, "brisk", ratings);
  const ranked = rankLines(decision, effortOf(decision));
  const [leader] = ranked;
  if (!leader || ranked.length === 1) return leader ? planOf(leader.entry) : [END_TURN];

  const baselines: Ending[] = [];
  const baseline = (round: number): Ending => {
    baselines[round] ??= lookAhead(decision, leader.entry, round);
    return baselines[round];
  };
  const probes = Array.from({ length: DANGER_PROBES }, (_, probe) => baseline(probe + 1));
  const rules = probes.some(({ state }) => state.status === "lost") ? IN_DANGER : CLOSE_CALL;

  // Each is scored against the leader on the same deal, which cancels most of the luck.
  const rivals = ranked
    .slice(0, rules.width)
    .map(({ entry, score }) => ({ entry, score: score - leader.score, samples: TRUST }));
  const [best = leader] = race(rivals, rules, (line, round) => {
    if (line === leader.entry || decision.steps >= (decision.ratings.guide ? GUIDED_BUDGET : BUDGET)) return null;
    const swing = lookAhead(decision, line, round).score - baseline(round).score;
    return Math.max(-MOST_SWING, Math.min(MOST_SWING, swing));
  });
  return planOf(best.entry);
};
