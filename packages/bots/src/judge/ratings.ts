import { type Blessing, DEFAULT_RUN_MODIFIERS, type World } from "@walkers-wake/engine";
import { learn } from "../trials/learn.ts";
import { NOTHING_LASTS } from "./lasting.ts";
import { type Ratings, rate } from "./rate.ts";
import { surveyOf } from "./survey.ts";

function rateWorld(world: World, keepsakes: readonly Blessing[]): Ratings {
  const modifiers = { ...DEFAULT_RUN_MODIFIERS, keepsakes };
  const survey = surveyOf(world, modifiers);
  const first = rate(survey, NOTHING_LASTS);
  const lasting = learn(first, modifiers);
  return lasting === NOTHING_LASTS ? first : rate(survey, lasting);
}

const known = new WeakMap<World, Map<string, Ratings>>();

/** They follow from the world and the Blessings alone, so no run can tell on another, or on its own hidden cards. */
export function ratingsOf(world: World, blessings: readonly Blessing[] = []): Ratings {
  const key = JSON.stringify(blessings);
  const byBlessings = known.get(world) ?? new Map<string, Ratings>();
  const ratings = byBlessings.get(key) ?? rateWorld(world, blessings);
  known.set(world, byBlessings.set(key, ratings));
  return ratings;
}
