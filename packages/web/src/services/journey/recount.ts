import { readStored } from "@walkers-wake/engine";
import { JOURNEY_RECORD, type Profile, recountJourneys } from "@walkers-wake/progression";
import { FEAT_CATALOG } from "@walkers-wake/worlds";

/** A rebuilt profile with the Journeys among these records. `count` is the highest id, whether or not it can be read. */
export function withJourneys(rebuilt: Profile, stored: readonly unknown[], count: number): Profile {
  const records = stored
    .flatMap((record) => readStored(JOURNEY_RECORD, record).value ?? [])
    .sort((a, b) => a.id - b.id);
  const profile = recountJourneys(rebuilt, records, FEAT_CATALOG);
  return { ...profile, journeys: { ...profile.journeys, count } };
}
