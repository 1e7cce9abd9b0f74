import type {
  Batch,
  Ending,
  JourneyProof,
  JourneyReview,
  Moments,
  Plan,
  PlayedTurn,
  Proof,
  TurnTally,
} from "@walkers-wake/bots";
import type { Action, PlayerView, World } from "@walkers-wake/engine";
import type { Atlas, JourneyAction, JourneyView } from "@walkers-wake/journey";

/** What the worker can be asked. It is given views, or states that were dealt afresh, and never a true state or seed. */
export interface Jobs {
  hint: { input: { world: World; view: PlayerView }; progress: never; result: Plan };
  daily: { input: { world: World; date: string }; progress: number; result: Proof | null };
  /** It goes on from the tallies in `from`. */
  review: {
    input: { world: World; turns: readonly PlayedTurn[]; from: readonly TurnTally[] };
    progress: TurnTally[];
    result: TurnTally[];
  };
  /** The runs from place `from` up to, but not including, `to`. */
  endings: { input: { batch: Batch; from: number; to: number }; progress: Ending; result: null };
  botRun: { input: { batch: Batch; place: number }; progress: never; result: readonly Action[] };
  journeyHint: { input: { atlas: Atlas; view: JourneyView }; progress: never; result: readonly JourneyAction[] };
  journeyDaily: { input: { atlas: Atlas; date: string }; progress: number; result: JourneyProof | null };
  journeyReview: {
    input: { atlas: Atlas; moments: Moments; from: JourneyReview };
    progress: JourneyReview;
    result: JourneyReview;
  };
}

export type JobName = keyof Jobs;

export interface Order<N extends JobName> {
  readonly name: N;
  readonly input: Jobs[N]["input"];
}

export type Reply<N extends JobName> = IteratorResult<Jobs[N]["progress"], Jobs[N]["result"]>;
