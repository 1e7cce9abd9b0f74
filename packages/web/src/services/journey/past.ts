import { hashJson } from "@walkers-wake/engine";
import { hashJourney } from "@walkers-wake/journey";
import * as z from "zod";
import { dailyJourneyWin } from "../coach/daily-journey.ts";
import { dateOfWin } from "../daily.ts";
import { MOST_ACTIONS } from "../replay/link.ts";
import { LINKED, type Source } from "../route/address.ts";
import { recall, remember } from "../route/memory.ts";
import type { Visit } from "../route/visit.ts";
import { loadParser } from "../saves/pack.ts";
import { Refused } from "../saves/refused.ts";
import type { Saves } from "../saves/saves.ts";
import { type Edition, editionOf, modsIn } from "./edition.ts";
import { parseJourneyFile, replayFileOf } from "./file.ts";
import { Journey } from "./journey.ts";
import { Journeys } from "./journeys.ts";
import { parseJourneyLink } from "./link.ts";

/** A Journey that is over, played through, and how an address names it. */
export interface PastJourney {
  readonly source: Source;
  readonly edition: Edition;
  readonly journey: Journey;
}

export const NOT_IN_CHRONICLE =
  "That Journey is not in this browser’s Chronicle. To show one elsewhere, send its Share link.";

const [HELD, HELD_KEY] = ["file-", "journey file"];
/** In characters. More would crowd out all else that the tab remembers. */
const LONGEST_REMEMBERED = 2 ** 20;

/** The last that was named by a link or a file. Its screens lead to one another, and need not each play it through. */
let last: PastJourney | undefined;

/** Gives an address, in this tab, to a Journey that is not in the Chronicle. The latest outlasts a reload. */
export function holdJourney(edition: Edition, journey: Journey): PastJourney {
  const source = HELD + hashJson([edition.hash, journey.log]).slice(0, 8);
  const text = journey.outset.origin ? "" : replayFileOf(journey);
  if (text && text.length <= LONGEST_REMEMBERED) remember(HELD_KEY, [source, text]);
  last = { source, edition, journey };
  return last;
}

export async function openJourneyFile(saves: Saves, file: Blob): Promise<PastJourney> {
  const { edition, journey } = await parseJourneyFile(saves, file);
  return holdJourney(edition, journey);
}

async function openHeld(saves: Saves, source: Source): Promise<Omit<PastJourney, "source">> {
  const [, text] = recall(HELD_KEY, z.tuple([z.literal(source), z.string()])) ?? [];
  if (!text) throw new Refused("That replay is not open in this tab. Open its file from the Chronicle.");
  return parseJourneyFile(saves, new Blob([text]));
}

/** Finds the Journey that an address names, or refuses. */
export async function openPastJourney(saves: Saves, name: string, { hash }: Pick<Visit, "hash">): Promise<PastJourney> {
  await loadParser();
  const date = dateOfWin(name, "Journey", saves.profile.journeys.daily);
  if (date) return { source: name, ...(await dailyJourneyWin(date)) };
  if (name === LINKED || name.startsWith(HELD)) {
    const [source, open] = name === LINKED ? [hash, parseJourneyLink] : [name, openHeld];
    if (last?.source !== source) last = { source, ...(await open(saves, source)) };
    return last;
  }
  const journeys = Journeys.of(saves);
  const [record] = /^\d{1,9}$/.test(name) ? await journeys.history(Number(name), 1) : [];
  if (!record) throw new Refused(NOT_IN_CHRONICLE);
  const { edition, recording } = await journeys.replay(record.id);
  const journey = Journey.from(edition.atlas, recording);
  if (hashJourney(journey.state) !== recording.finalHash) throw new Refused("This Journey’s replay is damaged.");
  return { source: name, edition, journey };
}

/** Why a Journey has no link, if it has none. One that has an `origin` has no file either. */
export function whyNoLink({ mods }: Saves, { source, edition, journey }: PastJourney): string | null {
  if (journey.outset.origin)
    return "This Journey went on from a position that its seed does not lead to, so it cannot be shared.";
  if (edition.atlas.packs) return "This Journey has add-on packs, so it is shared as a file, which holds their rules.";
  if (modsIn(edition).length > 0)
    return "This Journey has installed worlds in its pool, so it is shared as a file, which holds their rules.";
  if (source.startsWith(HELD) && edition.hash !== editionOf(mods.registry).hash)
    return "This Journey’s cards are not today’s, so it is shared as a file, which holds them.";
  return journey.strides.length > MOST_ACTIONS
    ? "This Journey is too long for a link, so it is shared as a file."
    : null;
}
