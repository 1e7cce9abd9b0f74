import { deepestOpen } from "@walkers-wake/progression";
import { findWorld, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import { dayIsOver } from "../../services/daily.ts";
import { type Place, placeOfRecording } from "../../services/route/address.ts";
import { readRunLink } from "../../services/route/run-link.ts";
import type { RunRequest, Visit } from "../../services/route/visit.ts";
import { seedFrom } from "../../services/run/seed.ts";
import type { SavedRun, Saves } from "../../services/saves/saves.ts";

export interface Wanted {
  readonly entry: WorldEntry;
  readonly request: RunRequest;
}

/** What a run's address leads to. Only `start` changes anything, and only a visit with a wish leads to it. */
export type Plan = { readonly message?: string } & (
  | { readonly to: "resume"; readonly saved: SavedRun }
  | ({ readonly to: "start" | "offer" } & Wanted)
  | ({ readonly to: "confirm"; readonly current: SavedRun } & Wanted)
  | ({ readonly to: "pickSeed"; readonly otherSeed: string } & Wanted)
  | { readonly to: "leave"; readonly place: Place }
);

export interface Situation {
  readonly visit: Pick<Visit, "search" | "wish" | "run">;
  readonly registry: WorldRegistry;
  readonly saves: Pick<Saves, "profile" | "runs">;
  readonly today: string;
}

/** The number that the run in progress will have in the Chronicle. */
export function runNumber({ profile }: Situation["saves"]): number {
  return profile.runs + 1;
}

function inProgress(saved: SavedRun | undefined): SavedRun | undefined {
  return saved?.ended ? undefined : saved;
}

function noSuchWorld(worldId: string): Plan {
  return { to: "leave", place: "worlds", message: `There is no world called “${worldId}”. Choose one of these.` };
}

function planRequest({ registry, saves, today }: Situation, request: RunRequest): Plan {
  const [entry, current] = [registry.get(request.worldId), inProgress(saves.runs.main)];
  if (!entry) return noSuchWorld(request.worldId);
  if (request.daily && request.daily !== today) return pastDay(request.daily);
  // A button may remember a depth from before an import.
  if (request.depth > deepestOpen(saves.profile, entry.id))
    return {
      to: "leave",
      place: "worlds",
      message: `You have not opened depth ${request.depth} of ${entry.meta.name}.`,
    };
  if (current && request.replaces !== runNumber(saves)) return { to: "confirm", entry, request, current };
  return { to: "start", entry, request };
}

function pastDay(date: string): Plan {
  return { to: "leave", place: "daily", message: dayIsOver("run", date) };
}

/** The summary of the run that was played at this entry of the history, if it has since ended. */
function planEnded({ visit: { run }, saves }: Situation): Plan | null {
  if (run === undefined || run >= runNumber(saves)) return null;
  return { to: "leave", place: placeOfRecording("summary", String(run)) };
}

/** `?world=<id>&seed=<text>&depth=<n>` */
export function planLinkedRun(situation: Situation, worldId: string): Plan {
  const { visit, registry, saves, today } = situation;
  if (typeof visit.wish === "object" && "worldId" in visit.wish) return planRequest(situation, visit.wish);
  const ended = planEnded(situation);
  if (ended) return ended;

  const link = readRunLink(visit.search);
  const entry = findWorld(worldId, registry);
  const id = entry?.id ?? worldId;
  const depth = Math.min(link.depth, deepestOpen(saves.profile, id));
  const message =
    depth < link.depth && visit.wish
      ? `That link is for depth ${link.depth}, which you have not opened, so this run is at depth ${depth}.`
      : undefined;
  const saved = inProgress(saves.runs.main);
  const info = saved?.run.info;
  if (saved && info?.worldId === id && info.seed === link.seed && [link.depth, depth].includes(info.depth))
    return { to: "resume", saved, message: info.depth === link.depth ? undefined : message };
  if (!entry) return noSuchWorld(new URLSearchParams(visit.search).get("world") ?? worldId);
  if (link.seed.startsWith(`daily-${today}-`)) return { to: "leave", place: "daily" };

  const request = { worldId: id, seed: seedFrom(link.seed), depth };
  if (link.otherSeed) return { to: "pickSeed", entry, request, otherSeed: link.otherSeed, message };
  if (visit.wish || saved) return { message, ...planRequest(situation, request) };
  return { to: "offer", entry, request };
}

/** `?daily=<date>` */
export function planDailyRun(situation: Situation, date: string): Plan {
  const { visit, saves, today } = situation;
  if (typeof visit.wish === "object" && "worldId" in visit.wish) return planRequest(situation, visit.wish);
  const saved = inProgress(saves.runs.main);
  const elsewhere: Plan =
    /^\d{4}-\d\d-\d\d$/.test(date) && date < today ? pastDay(date) : { to: "leave", place: "daily" };
  return planEnded(situation) ?? (saved?.run.info.daily === date ? { to: "resume", saved } : elsewhere);
}

/** `?practice` */
export function planPractice({ saves }: Situation): Plan {
  const saved = inProgress(saves.runs.practice);
  return saved ? { to: "resume", saved } : { to: "leave", place: "title", message: "No practice run is in progress." };
}
