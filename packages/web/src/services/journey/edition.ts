import { checkNesting, deepFreeze, FORMAT_VERSION, hasErrors, hashJson, readStored } from "@walkers-wake/engine";
import { type Atlas, checkAtlas } from "@walkers-wake/journey";
import { versionOf, type WorldEntry, type WorldRegistry } from "@walkers-wake/worlds";
import { atlasFor } from "@walkers-wake/worlds/atlas";
import * as z from "zod";
import type { Packs } from "../packs/packs.ts";
import type { Change } from "../saves/connection.ts";
import type { Database } from "../saves/database.ts";
import { atlasKey } from "../saves/journey-shelf.ts";
import { findStored } from "../saves/versions.ts";
import { absentWorld, isAbsent } from "./absent.ts";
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

const orderedSchema = z.object({
  wares: z.looseObject({}),
  rules: z.object({ decks: z.record(z.string(), z.object({ cards: z.looseObject({}) })) }),
});

/** Of an Atlas as it is stored. `hashJson` ignores the order of keys, but that of the wares and decks decides what is dealt. */
export function hashAtlas(stored: unknown): string {
  const ordered = orderedSchema.safeParse(stored).data;
  const decks = Object.entries(ordered?.rules.decks ?? {}).map(([id, { cards }]) => [id, Object.keys(cards)]);
  return hashJson([stored, Object.keys(ordered?.wares ?? {}), decks]);
}

let latest: Edition | undefined;

/** Today's, with every shipped world, and those of the installed ones that are named. */
export function editionOf(
  registry: WorldRegistry,
  modIds: readonly string[] = [],
  packs?: Pick<Packs, "atlasFor">,
): Edition {
  const pool = [...registry.values()].filter(({ id, isMod }) => !isMod || modIds.includes(id));
  const modded = packs?.atlasFor(pool);
  if (modded?.packs) return editionWith(modded, pool);
  if (latest?.entries.size === pool.length && pool.every((entry) => latest?.entries.get(entry.id) === entry))
    return latest;
  latest = editionWith(atlasFor(pool), pool);
  return latest;
}

function editionWith(atlas: Atlas, pool: readonly WorldEntry[]): Edition {
  const record = { formatVersion: FORMAT_VERSION, atlas, worlds: pool.map((entry) => versionOf(entry).hash) };
  return { hash: hashAtlas(atlas), atlas, entries: new Map(pool.map((entry) => [entry.id, entry])), record };
}

export function modsIn({ entries }: Edition): string[] {
  return [...entries.values()].flatMap(({ id, isMod }) => (isMod ? id : []));
}

/** The name of its file among the released versions. */
export const releasedAtlasFile = (hash: string): string => `atlas-${hash}.json`;

export function storingEdition({ hash, record, entries }: Edition): Change[] {
  const versions = [
    { hash: atlasKey(hash), record },
    ...[...entries.values()].filter((entry) => !isAbsent(entry)).map(versionOf),
  ];
  return versions.map((version) => ({ store: "worlds", key: version.hash, value: version.record }));
}

/** Verifies a stored Atlas against its hash as it was stored, and then parses it. Null unless it can be played. */
export function readAtlas(record: unknown, hash: string): { atlas: Atlas; worlds: readonly string[] } | null {
  if (checkNesting(record).length > 0) return null;
  const stored = z.object({ atlas: z.looseObject({}) }).safeParse(record).data?.atlas;
  const read = stored && hashAtlas(stored) === hash ? readStored(STORED_ATLAS, record).value : null;
  return read && !hasErrors(checkAtlas(read.atlas)) ? deepFreeze(read) : null;
}

/** For what was shared, which can do without storage: what cannot be read counts as absent. */
export function ifReadable(database: Pick<Database, "get">): Pick<Database, "get"> {
  return { get: (store, key) => database.get(store, key).catch(() => undefined) };
}

/** The edition that a record holds. Null unless it has that hash, and can be played. */
export async function readEdition(
  database: Pick<Database, "get">,
  registry: WorldRegistry,
  record: unknown,
  hash: string,
): Promise<Edition | null> {
  const read = readAtlas(record, hash);
  if (!read) return null;
  const entries = new Map<string, WorldEntry>();
  for (const [place, guest] of read.atlas.guests.entries()) {
    const current = registry.get(guest.world.id);
    // The rules are the Atlas's own, so any version of a world will do for its looks.
    const entry = (await findStored(database, current, read.worlds[place] ?? "")) ?? current;
    entries.set(guest.world.id, entry ?? absentWorld(guest));
  }
  return { hash, atlas: read.atlas, entries, record };
}

/** The edition with that hash, if it is today's or was stored with a Journey. Rejects if storage cannot be read. */
export async function findEdition(
  database: Pick<Database, "get">,
  registry: WorldRegistry,
  hash: string,
): Promise<Edition | null> {
  const today = latest?.hash === hash ? editionOf(registry, modsIn(latest)) : editionOf(registry);
  if (today.hash === hash) return today;
  return readEdition(database, registry, await database.get("worlds", atlasKey(hash)), hash);
}
