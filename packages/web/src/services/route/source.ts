import type { WorldEntry } from "@walkers-wake/worlds";
import { dateOfWin } from "../daily.ts";
import { formatLink, parseLink } from "../replay/link.ts";
import type { Recording } from "../run/story.ts";
import { Refused } from "../saves/refused.ts";
import type { Saves } from "../saves/saves.ts";
import { LINKED, type Source } from "./address.ts";
import type { Visit } from "./visit.ts";

/** A run that is over, and how an address names it. */
export interface PastRun {
  readonly source: Source;
  readonly entry: WorldEntry;
  readonly recording: Recording;
}

/** The last run that was named by a link. Its screens lead to one another, and need not each play it through. */
let lastLinked: PastRun | undefined;

/** Gives an address to a run that is not in the Chronicle. */
export async function linkTo(entry: WorldEntry, recording: Recording): Promise<PastRun> {
  lastLinked = { source: await formatLink(entry, recording), entry, recording };
  return lastLinked;
}

async function openLink(saves: Saves, source: Source): Promise<PastRun> {
  if (lastLinked?.source !== source)
    lastLinked = {
      source,
      ...(await parseLink(source, (info, hash) => saves.findVersion(info, hash), saves.mods.registry)),
    };
  return lastLinked;
}

/** Finds the run that an address names, or refuses. */
export async function openPastRun(saves: Saves, name: string, { hash }: Visit): Promise<PastRun> {
  if (name === LINKED) return openLink(saves, hash);
  const date = dateOfWin(name, "run", saves.profile.daily);
  if (date) return { source: name, ...(await (await import("../coach/daily-win.ts")).dailyWin(date)) };
  const [record] = /^\d{1,9}$/.test(name) ? await saves.history(Number(name), 1) : [];
  if (!record)
    throw new Refused("That run is not in this browser’s Chronicle. To show a run elsewhere, send its Share link.");
  return { source: name, ...(await saves.replay(record)) };
}
