import {
  checkNesting,
  checkWorld,
  deepFreeze,
  FORMAT_VERSION,
  type Format,
  formatVersionField,
  hasErrors,
  hashJson,
  MECHANICS,
  readStored,
  worldSchema,
  worldToStore,
} from "@walkers-wake/engine";
import { passageSchema } from "@walkers-wake/journey";
import * as z from "zod";
import type { WorldEntry, WorldVersion } from "../schema/bundle.ts";
import { featsSchema } from "../schema/feats.ts";
import { metaSchema } from "../schema/meta.ts";
import { themeSchema } from "../schema/theme.ts";

export const STORED_WORLD: Format<{ readonly entry: WorldEntry }> = {
  schema: z.strictObject({
    formatVersion: formatVersionField,
    entry: z.strictObject({
      id: z.string(),
      world: worldSchema,
      meta: metaSchema,
      theme: themeSchema,
      feats: featsSchema.readonly(),
      passage: passageSchema.optional(),
      owns: z.array(z.enum(MECHANICS)).readonly(),
      assets: z.record(z.string(), z.string()),
      isMod: z.literal(true).optional(),
    }),
  }),
  layout: { entry: "entry" },
};

const unparsedSchema = z.object({ entry: z.object({ world: z.looseObject({}) }) });

const VERSIONS = new WeakMap<WorldEntry, WorldVersion>();

/** What to store for a world, and the hash that names it. */
export function versionOf(entry: WorldEntry): WorldVersion {
  const known = entry.origin ?? VERSIONS.get(entry);
  if (known) return known;
  const world = worldToStore(entry.world);
  const version = { hash: hashJson(world), record: { formatVersion: FORMAT_VERSION, entry: { ...entry, world } } };
  VERSIONS.set(entry, version);
  return version;
}

/**
 * Verifies a stored version against `expected` as it was stored, then migrates it, and then parses it.
 * Null unless it is a playable world.
 */
export function readVersion(record: unknown, expected?: string): WorldEntry | null {
  if (checkNesting(record).length > 0) return null;
  const stored = unparsedSchema.safeParse(record).data?.entry.world;
  const hash = stored && hashJson(stored);
  if (!hash || hash !== (expected ?? hash)) return null;
  const entry = readStored(STORED_WORLD, record).value?.entry;
  return entry && !hasErrors(checkWorld(entry.world)) ? deepFreeze({ ...entry, origin: { hash, record } }) : null;
}
