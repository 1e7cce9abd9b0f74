import type { RunInfo } from "@walkers-wake/progression";
import { JOURNEY_LINK_PREFIX, LINK_PREFIX, WORLD_LINK_PREFIX } from "../replay/link.ts";
import type { JourneyRequest } from "./visit.ts";

/**
 * An address, less the page's own and the "?": `feats`, `chronicle=records` or `replay=12&move=3`. All of it is in the
 * query and the fragment, so a static host needs no rewrites. The title's is `title`, and is written as nothing.
 */
export type Place = string;

/** Which run a replay, a summary or a post-mortem is of: its number in the Chronicle, `daily-<date>`, or a shared link's fragment. */
export type Source = string;

/** What stands in the query for a run that is in the fragment. */
export const LINKED = "link";

/** What each kind of fragment opens, unless the query names another screen for it. */
const LINKED_SCREENS = {
  [LINK_PREFIX]: "replay",
  [JOURNEY_LINK_PREFIX]: "journey-replay",
  [WORLD_LINK_PREFIX]: "shared",
};

/** What a chat leaves on the end of an address that it takes for part of a sentence. */
const PUNCTUATION = /[.,;:!?)\]}>'"’”»…*_~`]+$/;

export function unpunctuated(text: string): string {
  return text.replace(PUNCTUATION, "");
}

export function formatPlace(place: Place): string {
  return place === "title" ? "" : place.startsWith("#") ? place : `?${place}`;
}

/**
 * The paths that an address may stand for, likeliest first: `?chronicle=records` is `/chronicle/records`. Each pair of the
 * query is one, since a link may have them in any order, or have gained a tracker's.
 */
export function pathsOf(search: string, hash: string): string[] {
  const pairs = [...new URLSearchParams(search)].map((pair) => pair.map(unpunctuated));
  const [, screen] = Object.entries(LINKED_SCREENS).find(([prefix]) => hash.startsWith(prefix)) ?? [];
  const named = screen ? [...pairs.filter(([, value]) => value === LINKED), [screen, LINKED]] : pairs;
  return named.filter(([name]) => name).map((pair) => `/${pair.filter(Boolean).map(encodeURIComponent).join("/")}`);
}

/** A whole number in an address. Anything else counts as 0. */
export function countIn(query: URLSearchParams, name: string): number {
  return Math.max(0, Math.trunc(Number(unpunctuated(query.get(name) ?? ""))) || 0);
}

export function placeOfRun({
  worldId,
  seed,
  depth,
  daily,
}: Pick<RunInfo, "worldId" | "seed" | "depth" | "daily">): Place {
  if (daily) return `daily=${daily}`;
  return seededPlace(new URLSearchParams({ world: worldId }), seed, depth);
}

export function placeOfJourney({ seed, depth, mods, daily }: JourneyRequest): Place {
  if (daily) return `journey=daily-${daily}`;
  return `journey&${seededPlace(new URLSearchParams(mods.map((id) => ["with", id])), seed, depth)}`;
}

function seededPlace(query: URLSearchParams, seed: string, depth: number): Place {
  query.set("seed", seed);
  if (depth > 0) query.set("depth", String(depth));
  // Escaped, a seed's last character is neither dropped by a chat nor mistaken for one that a chat added.
  return String(query).replace(/[.*_]$/, (last) => `%${last.charCodeAt(0).toString(16).toUpperCase()}`);
}

type PastScreen = "replay" | "summary" | "post-mortem";

function pastPlace(screen: string, source: Source, at: readonly string[]): Place {
  if (!source.startsWith("#")) return [`${screen}=${source}`, ...at].join("&");
  return (Object.values(LINKED_SCREENS).includes(screen) ? at.join() : `${screen}=${LINKED}`) + source;
}

export function placeOfRecording(screen: PastScreen, source: Source, move = 0): Place {
  return pastPlace(screen, source, move > 0 ? [`move=${move}`] : []);
}

/** A replay opens just before the action at place `action` in the Journey's log. If that is a pick, its question is shown. */
export function placeOfPastJourney(screen: PastScreen, source: Source, action = 0): Place {
  if (screen === "summary" && Number(source)) return `journey=${source}`;
  return pastPlace(`journey-${screen}`, source, action > 0 ? [`action=${action}`] : []);
}
