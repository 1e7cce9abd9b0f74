import { readStored } from "@walkers-wake/engine";
import { JOURNEY_RECORD, type Profile } from "@walkers-wake/progression";
import type { Store } from "../saves/connection.ts";
import { atlasKey, captionOf, JOURNEY_SLOTS, journeyIdOf, journeyKey, slotOf } from "../saves/journey-shelf.ts";
import { readAtlas } from "./edition.ts";
import { HEAD } from "./formats.ts";
import { resume } from "./suspend.ts";

type Stores = Readonly<Record<"current" | "records" | "worlds", Readonly<Record<string, unknown>>>>;

interface Sorter {
  sort(into: Store, key: string, value: unknown, isSound: boolean, fault: string): void;
  setAside(name: string, value: unknown, fault: string): void;
}

/** Sorts a save file's Atlases, Journey records and suspended Journeys. Gives the caption of the one in progress. */
export function sortJourneys(
  { current, records, worlds }: Stores,
  profile: Profile,
  { sort, setAside }: Sorter,
): string | undefined {
  const prefix = atlasKey("");
  const atlases = new Map(
    Object.entries(worlds)
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, record]) => [key, readAtlas(record, key.slice(prefix.length))]),
  );
  for (const [key, read] of atlases)
    sort("worlds", key, worlds[key], read !== null, "The cards of a Journey have been altered.");
  for (const [key, record] of Object.entries(records).filter(([each]) => journeyIdOf(each))) {
    const id = readStored(JOURNEY_RECORD, record).value?.id;
    const isSound = id !== undefined && key === journeyKey(id) && id <= profile.journeys.count;
    sort("records", key, record, isSound, `The record of ${key} cannot be read, or is not the profile’s.`);
  }
  const sound = JOURNEY_SLOTS.filter((slot) => {
    if (!(slot in current)) return false;
    const own = new Map(Object.entries(current).filter(([key]) => slotOf(key) === slot));
    const head = readStored(HEAD, current[slot]).value;
    const atlas = head && atlases.get(atlasKey(head.atlasHash))?.atlas;
    const isSound = Boolean(atlas && resume(slot, atlas, head, own));
    if (isSound) for (const [key, value] of own) sort("current", key, value, true, "");
    else setAside(slot, Object.fromEntries(own), "A suspended Journey cannot be read.");
    return isSound;
  });
  return sound.includes("journey") ? captionOf(current.journey) : undefined;
}
