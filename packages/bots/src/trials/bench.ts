import { createWorld, type GameState, type RunModifiers } from "@walkers-wake/engine";
import { meanOf } from "../judge/curves.ts";
import type { Ratings } from "../judge/rate.ts";
import { spreadOver } from "../probe/outcomes.ts";
import { nodeAt } from "../search/nodes.ts";
import { type Ending, solve } from "../search/solve.ts";

/** Turns from seeded self-play, from which two variants of a position are played on and compared. */
export interface Bench {
  readonly ratings: Ratings;
  readonly positions: readonly GameState[];
  /** Where each leads as it is, by the turns played. Most trials have this as their control. */
  readonly controls: Map<number, readonly Ending[]>;
}

export type Variant = (state: GameState) => GameState;

const TURN_STEPS = 24;
const MOST_RUNS = 12;
const MOST_TURNS = 12;
/** A trial that starts at death's door measures luck. */
const LEAST_HP = 7;
/** In points, for each turn by which a loss is put off or a win brought forward. */
const TURN_WORTH = 4;

export function playTurn(ratings: Ratings, state: GameState, steps: number = TURN_STEPS): Ending {
  return solve({ ratings, pace: "hasty", steps: 0 }, nodeAt(state), steps);
}

export function playTurns(ratings: Ratings, from: GameState, turns: number, steps?: number): Ending {
  let ending = playTurn(ratings, from, steps);
  for (let left = turns - 1; left > 0; left--) {
    const { score, state } = ending;
    if (state.status !== "playing") return { state, score: score + Math.sign(score) * TURN_WORTH * left };
    ending = playTurn(ratings, state, steps);
  }
  return ending;
}

export function benchOf(given: Ratings, modifiers: RunModifiers, size: number): Bench {
  // Both sides of a trial must be searched alike, or it would measure the search.
  const ratings = { ...given, isUpset: given.isUpset || given.upsetters.size > 0 };
  const positions: GameState[] = [];
  for (let run = 0; run < MOST_RUNS && positions.length < 1.5 * size; run++) {
    let { state } = createWorld(ratings.world, `trial ${run}`, modifiers);
    while (state.status === "playing" && state.turn <= MOST_TURNS) {
      // A question names cards and counts, which a variant could make untrue.
      if (!state.choice) positions.push({ ...state, hp: Math.max(state.hp, Math.min(LEAST_HP, state.maxHp)) });
      const next = playTurn(ratings, state).state;
      // No line is best where none has a score.
      if (next === state) break;
      state = next;
    }
  }
  return { ratings, positions: spreadOver(positions, size), controls: new Map() };
}

export function endingsOf(bench: Bench, turns: number, variant?: Variant): readonly Ending[] {
  const { ratings, positions, controls } = bench;
  if (variant) return positions.map((state) => playTurns(ratings, variant(state), turns));
  const endings = controls.get(turns) ?? positions.map((state) => playTurns(ratings, state, turns));
  controls.set(turns, endings);
  return endings;
}

/** How much better `tried` ends than `control` on the same deals, in points. No deal counts for more than `most`. */
export function advantage(tried: readonly Ending[], control: readonly Ending[], most: number): number {
  return meanOf(tried.map(({ score }, place) => Math.max(-most, Math.min(most, score - (control[place]?.score ?? 0)))));
}
