import { createJourney, DEFAULT_SETUP } from "@walkers-wake/journey";
import { atlas, wander } from "../../journey/test/play.ts";

export { atlas };

/** Random play, in which each world is won for the player after `patience` actions. It is abandoned after `most`. */
export function wandered(seed, { patience = 25, setup = DEFAULT_SETUP, info = {}, most = Infinity } = {}) {
  const steps = [...wander(atlas, seed, { patience, setup }).take(most)];
  const log = [createJourney(atlas, seed, setup), ...steps].flatMap(({ events }) => events);
  return { info: { seed, ...info }, atlas, setup, log, finishedAt: 0, steps, state: steps.at(-1).state };
}

/** Each world is won at once. */
export const won = (seed, options) => wandered(seed, { patience: 0, ...options });

/** Random play, unhelped, which loses in the first world. */
export const lost = (seed, options) => wandered(seed, { patience: Infinity, ...options });
