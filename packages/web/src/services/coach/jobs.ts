import type { Plan, PlayedTurn, Proof, TurnTally } from "@walkers-wake/bots";
import type { PlayerView, World } from "@walkers-wake/engine";

/** What the worker can be asked. It is given views, and never a run's state or seed. */
export interface Jobs {
  hint: { input: { world: World; view: PlayerView }; progress: never; result: Plan };
  daily: { input: { world: World; date: string }; progress: number; result: Proof | null };
  /** It goes on from the tallies in `from`. */
  review: {
    input: { world: World; turns: readonly PlayedTurn[]; from: readonly TurnTally[] };
    progress: TurnTally[];
    result: TurnTally[];
  };
}

export type JobName = keyof Jobs;

export interface Order<N extends JobName> {
  readonly name: N;
  readonly input: Jobs[N]["input"];
}

export type Reply<N extends JobName> = IteratorResult<Jobs[N]["progress"], Jobs[N]["result"]>;

/** How many times a post-mortem tries each turn. The standard error of a chance is then at most 9 points. */
export const REVIEW_ROUNDS = 32;
