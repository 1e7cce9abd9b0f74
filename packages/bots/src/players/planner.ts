import { type Bot, END_TURN } from "../bot.ts";
import { ratingsOf } from "../judge/ratings.ts";
import { type Effort, ratePlans } from "../search/plans.ts";

export const EFFORT: Effort = { samples: 4, laterSamples: 2, steps: 4000 };

/** Searches the current turn, and judges where each line leaves the run. */
export const planner: Bot = (world, view) =>
  ratePlans({ ratings: ratingsOf(world), steps: 0 }, view, EFFORT)[0]?.plan ?? [END_TURN];
