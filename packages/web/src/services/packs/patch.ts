// A link to a run with add-on packs holds what they changed, so it opens whatever has become of them.
import { findWorld, readVersion, versionOf, type WorldEntry } from "@walkers-wake/worlds";
import * as z from "zod";
import { absentWorld } from "../journey/absent.ts";
import type { Missing } from "../saves/versions.ts";

const fields = z.record(z.string(), z.unknown());
const worldSchema = z.looseObject({ id: z.string(), templates: fields });
const recordSchema = z.object({ formatVersion: z.int(), entry: z.looseObject({ world: worldSchema }) });

const patchSchema = z.object({
  formatVersion: z.int(),
  /** The hash of a shipped world. Over an installed one, which its reader may lack, a patch holds everything. */
  base: z.string().optional(),
  name: z.string().min(1).max(40),
  world: fields,
  templates: fields,
});

type Fields = z.output<typeof fields>;

/** The fields of `now` that differ, with null for one that has gone. */
function difference(old: Fields, now: Fields): Fields {
  const keys = [...new Set([...Object.keys(old), ...Object.keys(now)])];
  return Object.fromEntries(
    keys.flatMap((key) => (JSON.stringify(old[key]) === JSON.stringify(now[key]) ? [] : [[key, now[key] ?? null]])),
  );
}

function patched(old: Fields, patch: Fields): Fields {
  return Object.fromEntries(Object.entries({ ...old, ...patch }).filter(([, value]) => value !== null));
}

const storedOf = (entry: WorldEntry): z.output<typeof recordSchema> => recordSchema.parse(versionOf(entry).record);

export function patchOf(entry: WorldEntry): z.output<typeof patchSchema> {
  const base = entry.isMod ? undefined : findWorld(entry.id);
  const { formatVersion, entry: stored } = storedOf(entry);
  const { templates, ...world } = stored.world;
  const { templates: oldTemplates = {}, ...old } = base ? storedOf(base).entry.world : {};
  return {
    ...{ formatVersion, name: entry.meta.name, base: base && versionOf(base).hash },
    ...{ world: difference(old, world), templates: difference(oldTemplates, templates) },
  };
}

/** The world that a link's patch describes. Null unless it has that hash, and can be played. */
export async function findPatched(
  data: unknown,
  hash: string,
  find: (hash: string) => Promise<WorldEntry | Missing>,
  today: WorldEntry | undefined,
): Promise<WorldEntry | Missing | null> {
  const patch = patchSchema.safeParse(data).data;
  if (!patch) return null;
  const base = patch.base === undefined ? undefined : await find(patch.base);
  if (typeof base === "string") return base;
  const old = base ? storedOf(base).entry.world : { templates: {} };
  const world = worldSchema.safeParse({
    ...patched(old, patch.world),
    templates: patched(old.templates, patch.templates),
  }).data;
  if (!world) return null;
  const looks = base ?? (today?.isMod ? today : absentWorld({ name: patch.name, world: world as never }));
  const { origin: _, ...rest } = looks;
  const entry = readVersion({ formatVersion: patch.formatVersion, entry: { ...rest, world } }, hash);
  // An installed world's pictures are found by its very theme.
  return entry && Object.freeze({ ...entry, theme: looks.theme });
}
