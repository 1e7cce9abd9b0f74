import { checkNesting, deepFreeze, FORMAT_VERSION, hasErrors, hashJson, readStored } from "@walkers-wake/engine";
import { type Atlas, checkAtlas } from "@walkers-wake/journey";
import { versionOf, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import { atlasFor } from "@walkers-wake/worlds/atlas";
import * as z from "zod";
import type { Change } from "../saves/connection.ts";
import type { Database } from "../saves/database.ts";
import { atlasKey } from "../saves/journey-shelf.ts";
import { findStored } from "../saves/versions.ts";
import { STORED_ATLAS } from "./formats.ts";

/** One version of the Journey's content, with one pool of worlds. */
export interface Edition {
  readonly hash: string;
  readonly atlas: Atlas;
  /** The name, theme and pictures of each world in the pool, by id. */
  readonly entries: WorldRegistry;
  /** The Atlas as it is stored. */
  readonly record: unknown;
}

let latest: Edition | undefined;

/** Today's, with every shipped world, and those of the installed ones that are named. */
export function editionOf(registry: WorldRegistry, modIds: readonly string[] = []): Edition {
  const pool = [...registry.values()].filter(({ id, isMod }) => !isMod || modIds.includes(id));
  if (latest?.entries.size === pool.length && pool.every((entry) => latest?.entries.get(entry.id) === entry))
    return latest;
  const atlas = atlasFor(pool);
  const record = { formatVersion: FORMAT_VERSION, atlas, worlds: pool.map((entry) => versionOf(entry).hash) };
  latest = { hash: hashJson(atlas), atlas, entries: new Map(pool.map((entry) => [entry.id, entry])), record };
  return latest;
}

export function modsIn({ entries }: Edition): string[] {
  return [...entries.values()].flatMap(({ id, isMod }) => (isMod ? id : []));
}

export function storingEdition({ hash, record, entries }: Edition): Change[] {
  const versions = [{ hash: atlasKey(hash), record }, ...[...entries.values()].map(versionOf)];
  return versions.map((version) => ({ store: "worlds", key: version.hash, value: version.record }));
}

/** Verifies a stored Atlas against its hash as it was stored, and then parses it. Null unless it can be played. */
export function readAtlas(record: unknown, hash: string): { atlas: Atlas; worlds: readonly string[] } | null {
  if (checkNesting(record).length > 0) return null;
  const stored = z.object({ atlas: z.looseObject({}) }).safeParse(record).data?.atlas;
  const read = stored && hashJson(stored) === hash ? readStored(STORED_ATLAS, record).value : null;
  return read && !hasErrors(checkAtlas(read.atlas)) ? deepFreeze(read) : null;
}

/** The edition with that hash, if it is today's or was stored with a Journey. Rejects if storage cannot be read. */
export async function findEdition(
  database: Pick<Database, "get">,
  registry: WorldRegistry,
  hash: string,
): Promise<Edition | null> {
  const today = latest?.hash === hash ? editionOf(registry, modsIn(latest)) : editionOf(registry);
  if (today.hash === hash) return today;
  const record = await database.get("worlds", atlasKey(hash));
  const read = readAtlas(record, hash);
  if (!read) return null;
  const entries = new Map<string, WorldEntry>();
  for (const [place, { world }] of read.atlas.guests.entries()) {
    const current = registry.get(world.id);
    // The rules are the Atlas's own, so any version of a world will do for its looks.
    const entry = (await findStored(database, current, read.worlds[place] ?? "")) ?? current;
    if (!entry) return null;
    entries.set(world.id, entry);
  }
  return { hash, atlas: read.atlas, entries, record };
}
