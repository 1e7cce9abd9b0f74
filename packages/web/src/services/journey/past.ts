import { hashJourney } from "@walkers-wake/journey";
import { dailyJourneyWin } from "../coach/daily-journey.ts";
import { dateOfWin } from "../daily.ts";
import type { Source } from "../route/address.ts";
import type { Visit } from "../route/visit.ts";
import { loadParser } from "../saves/pack.ts";
import { Refused } from "../saves/refused.ts";
import type { Saves } from "../saves/saves.ts";
import type { Edition } from "./edition.ts";
import { Journey } from "./journey.ts";
import { Journeys } from "./journeys.ts";

/** A Journey that is over, played through, and how an address names it. */
export interface PastJourney {
  readonly source: Source;
  readonly edition: Edition;
  readonly journey: Journey;
}

export const NOT_IN_CHRONICLE =
  "That Journey is not in this browser’s Chronicle. To show one elsewhere, use its Share.";

/** Finds the Journey that an address names, or refuses. */
export async function openPastJourney(saves: Saves, name: string, _: Pick<Visit, "hash">): Promise<PastJourney> {
  await loadParser();
  const date = dateOfWin(name, "Journey", saves.profile.journeys.daily);
  if (date) return { source: name, ...(await dailyJourneyWin(date)) };
  const journeys = Journeys.of(saves);
  const [record] = /^\d{1,9}$/.test(name) ? await journeys.history(Number(name), 1) : [];
  if (!record) throw new Refused(NOT_IN_CHRONICLE);
  const { edition, recording } = await journeys.replay(record.id);
  const journey = Journey.from(edition.atlas, recording);
  if (hashJourney(journey.state) !== recording.finalHash) throw new Refused("This Journey’s replay is damaged.");
  return { source: name, edition, journey };
}
