import { type FinishedJourney, finishJourney, type Profile } from "@walkers-wake/progression";
import { FEAT_CATALOG } from "@walkers-wake/worlds";
import { type Edition, modsIn } from "./edition.ts";
import type { Journey } from "./journey.ts";

/** What a Journey would add to a profile. Null for one that was stopped, or left before its first world. */
export function countJourney(profile: Profile, edition: Edition, journey: Journey): FinishedJourney | null {
  const { atlas, events, hints } = journey;
  const { seed, setup, daily } = journey.outset;
  const mods = modsIn(edition);
  const info = { seed, ...(daily && { daily }), ...(hints > 0 && { hints }), ...(mods.length > 0 && { mods }) };
  return finishJourney(profile, { info, atlas, setup, log: events, finishedAt: Date.now() }, FEAT_CATALOG);
}
