import { expect } from "bun:test";
import { hashJourney, listJourneyActions } from "@walkers-wake/journey";
import { parseJourneyFile } from "../src/services/journey/file.ts";
import { Journeys } from "../src/services/journey/journeys.ts";
import { parseJourneyLink } from "../src/services/journey/link.ts";
import { openPastJourney } from "../src/services/journey/past.ts";
import { JourneyReel } from "../src/services/journey/reel.ts";
import { JOURNEY_SLOTS, journeyIdOf } from "../src/services/saves/journey-shelf.ts";

/** Opens a release's links to Journeys, and its files. `saves` has no mod. */
export async function expectJourneysShared(saves, { links, files }) {
  for (const { link, finalHash } of links)
    expect(hashJourney((await parseJourneyLink(saves, link)).journey.state)).toBe(finalHash);
  for (const path of files) {
    const { journey } = await parseJourneyFile(saves, Bun.file(path));
    expect(journey.log.actions).toEqual((await Bun.file(path).json()).actions);
  }
}

/** Checks that each Journey of `save` can be watched, and plays its suspended ones on. */
export async function expectJourneysWhole(saves, save) {
  for (const [key, record] of Object.entries(save.records).filter(([each]) => journeyIdOf(each))) {
    const { journey } = await openPastJourney(saves, String(journeyIdOf(key)), { hash: "" });
    expect(new JourneyReel(journey).moves.at(-1).state).toMatchObject({ status: record.outcome, pack: record.pack });
  }
  for (const slot of JOURNEY_SLOTS.filter((each) => each in save.current)) {
    const { journey } = await Journeys.of(saves).open(slot);
    expect([journey.strides.length, journey.outset.origin]).toEqual([save.current[slot].actionCount, undefined]);
    expect(journey.dispatch(listJourneyActions(journey.atlas, journey.state, 1)[0])).toBeNull();
  }
}
