import { deepestJourney, type Profile } from "@walkers-wake/progression";
import { findWorld, type WorldRegistry } from "@walkers-wake/worlds";
import { dayIsOver } from "../../services/daily.ts";
import { modsIn } from "../../services/journey/edition.ts";
import type { SavedJourney } from "../../services/journey/journeys.ts";
import { type Place, unpunctuated } from "../../services/route/address.ts";
import { readRunLink } from "../../services/route/run-link.ts";
import type { JourneyRequest, Visit } from "../../services/route/visit.ts";
import { seedFrom } from "../../services/run/seed.ts";

/** What a Journey's address leads to. Only `start` changes anything, and only a visit with a wish leads to it. */
export type Plan = { readonly message?: string } & (
  | { readonly to: "outset" }
  | { readonly to: "resume"; readonly saved: SavedJourney }
  | { readonly to: "start" | "offer"; readonly request: JourneyRequest }
  | { readonly to: "confirm"; readonly request: JourneyRequest; readonly current: SavedJourney }
  | { readonly to: "pickSeed"; readonly request: JourneyRequest; readonly otherSeed: string }
  | { readonly to: "leave"; readonly place: Place }
);

export interface Situation {
  readonly visit: Pick<Visit, "search" | "wish" | "run">;
  readonly registry: WorldRegistry;
  readonly profile: Profile;
  /** The one in the slot that the address is about. */
  readonly current: SavedJourney | null;
  readonly today: string;
}

/** The number that the Journey in progress will have in the Chronicle. */
export function journeyNumber({ journeys }: Profile): number {
  return journeys.count + 1;
}

/** Only the daily screen starts a daily Journey, as only it has the proof. */
function planDaily({ current, today }: Situation, date: string): Plan {
  if (current?.journey.outset.daily === date) return { to: "resume", saved: current };
  return { to: "leave", place: "daily", message: date < today ? dayIsOver("Journey", date) : undefined };
}

function planRequest(situation: Situation, wished: JourneyRequest): Plan {
  const { profile, current, today } = situation;
  if (wished.daily && wished.daily !== today) return planDaily(situation, wished.daily);
  // A button may remember a depth from before an import.
  const request = { ...wished, depth: Math.min(wished.depth, deepestJourney(profile)) };
  const isAgreed = request.replaces === current?.journey.outset.seed;
  return current && !isAgreed ? { to: "confirm", request, current } : { to: "start", request };
}

function planLink(situation: Situation): Plan {
  const { visit, registry, profile, current } = situation;
  const link = readRunLink(visit.search);
  const named = new URLSearchParams(visit.search).getAll("with").map(unpunctuated);
  const mods = [...new Set(named.flatMap((id) => findWorld(id, registry) ?? []))].flatMap((entry) =>
    entry.isMod ? entry.id : [],
  );
  const depth = Math.min(link.depth, deepestJourney(profile));
  if (current) {
    const { seed, setup } = current.journey.outset;
    const isSamePool = [named, mods].some((ids) => String(ids.toSorted()) === String(modsIn(current.edition).sort()));
    if (seed === link.seed && [link.depth, depth].includes(setup.depth) && isSamePool)
      return { to: "resume", saved: current };
  }
  if (link.seed.startsWith(`journey-${situation.today}-`)) return { to: "leave", place: "daily" };
  const absent = named.filter((id) => !findWorld(id, registry));
  const message = [
    depth < link.depth &&
      `That link is for depth ${link.depth}, which you have not opened, so this Journey is at depth ${depth}.`,
    absent.length > 0 &&
      `It goes without “${absent.join("”, “")}”, which you have not installed, so its Doors will differ.`,
  ]
    .filter(Boolean)
    .join(" ");
  const request = { seed: seedFrom(link.seed), depth, mods };
  if (link.otherSeed) return { to: "pickSeed", request, otherSeed: link.otherSeed, message };
  return visit.wish || current ? { message, ...planRequest(situation, request) } : { to: "offer", request };
}

/** `?journey`, `?journey&seed=<text>&depth=<n>&with=<mod>`, `?journey=daily-<date>`, `?journey=current` and `?journey=practice` */
export function planJourney(situation: Situation, id: string): Plan {
  const { visit, profile, current } = situation;
  const { wish, run, search } = visit;
  if (typeof wish === "object" && "mods" in wish) return planRequest(situation, wish);
  if (run !== undefined && run < journeyNumber(profile)) return { to: "leave", place: `journey=${run}` };
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(id)?.[1];
  if (date) return planDaily(situation, date);
  if (id === "") return new URLSearchParams(search).has("seed") ? planLink(situation) : { to: "outset" };
  if (current) return { to: "resume", saved: current };
  return id === "practice"
    ? { to: "leave", place: "title", message: "No practice Journey is in progress." }
    : { to: "leave", place: "journey" };
}
