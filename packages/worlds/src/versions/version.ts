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
  rememberedFor,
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

/** What to store for a world, and the hash that names it. */
export const versionOf = rememberedFor((entry: WorldEntry): WorldVersion => {
  if (entry.origin) return entry.origin;
  const world = worldToStore(entry.world);
  return { hash: hashJson(world), record: { formatVersion: FORMAT_VERSION, entry: { ...entry, world } } };
});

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
