import type { RunInfo } from "@walkers-wake/progression";
import {
  findWithSharedCards,
  RELEASED_FOLDER,
  readVersion,
  SHARED_CARDS_FILE,
  versionOf,
  type WorldEntry,
  withLookOf,
} from "@walkers-wake/worlds";
import type { Database } from "./database.ts";

/** What is lacking: the whole world, only that version of it, or a connection to the site that may have it. */
export type Missing = "world" | "version" | "unreachable";

/** In milliseconds. */
const LONGEST_FETCH = 20_000;

function dressed(today: WorldEntry | undefined, old: WorldEntry | null): WorldEntry | null {
  // A shipped world may since have taken a mod's id.
  return old && today && today.isMod === old.isMod ? withLookOf(today, old) : old;
}

/** The version with that hash, if it is `today` or was stored with a run. Rejects if storage cannot be read. */
export async function findStored(
  database: Pick<Database, "get">,
  today: WorldEntry | undefined,
  hash: string,
): Promise<WorldEntry | null> {
  if (today && versionOf(today).hash === hash) return today;
  return dressed(today, readVersion(await database.get("worlds", hash), hash));
}

/** Nothing else from a link is ever made part of an address. */
export const isHash = (text: string): boolean => /^[\da-f]{32}$/.test(text);

/** Null if the site has no such file. Rejects if the site does not answer. */
export async function fetchReleased(name: string): Promise<unknown> {
  const response = await fetch(`${RELEASED_FOLDER}/${name}`, {
    cache: "no-cache",
    signal: AbortSignal.timeout(LONGEST_FETCH),
  });
  if (response.status >= 500) throw new Error("The host is down");
  // Some hosts answer for a missing file with a page.
  return response.json().catch((error) => (error instanceof SyntaxError ? null : Promise.reject(error)));
}

async function findReleased(today: WorldEntry | undefined, isMod: boolean, hash: string): Promise<WorldEntry | null> {
  if (!isMod) return isHash(hash) ? readVersion(await fetchReleased(`${hash}.json`), hash) : null;
  if (!today) return null;
  return findWithSharedCards(today, hash, await fetchReleased(SHARED_CARDS_FILE));
}

/** The version that a run was played in: today's, one that is stored here, or one that was released. */
export async function findVersion(
  database: Pick<Database, "get">,
  today: WorldEntry | undefined,
  { isMod }: Pick<RunInfo, "isMod">,
  hash: string,
): Promise<WorldEntry | Missing> {
  const stored = await findStored(database, today, hash).catch(() => null);
  if (stored) return stored;
  return findReleased(today, isMod === true, hash).then(
    (released) => dressed(today, released) ?? (today ? "version" : "world"),
    () => "unreachable",
  );
}
