import { BOTS, momentsOf, playJourneyOn, reviewJourney } from "@walkers-wake/bots";
import { createJourney } from "@walkers-wake/journey";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";
import { costOnce } from "../yardstick.ts";

const MOST_SEEDS = 1000;

/** Yardsticks for the whole post-mortem of the first Journey that the planner loses in this stage, counted from 1. */
export function journeyPostMortemCost(stage: number): number {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const start = createJourney(atlas, `bench ${seed}`).state;
    const steps = [...playJourneyOn(atlas, start, BOTS.planner)];
    const end = steps.at(-1)?.state;
    if (end?.status !== "lost" || end.route.length !== stage) continue;
    const strides = steps.map(({ action, state }, at) => ({
      before: steps[at - 1]?.state ?? start,
      action,
      after: state,
    }));
    return costOnce(() => {
      Array.from(reviewJourney(atlas, momentsOf(atlas, strides)));
      return 1;
    });
  }
  throw new Error(`The planner loses no Journey in stage ${stage}`);
}
