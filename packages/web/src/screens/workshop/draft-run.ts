import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import type { Deal } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { WorldPackage } from "@walkers-wake/worlds/package";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hidePictures, showPictures } from "../../services/mods/pictures.ts";
import { toMod } from "../../services/mods/read.ts";
import { deal, dealAt } from "../../services/run/run.ts";
import type { Progress } from "../../services/run/story.ts";

/** A draft as it would be once installed. It keeps the theme that it came with, and so the pictures that are read. */
export function useDraftEntry(world: WorldPackage): WorldEntry {
  const [first] = useState(() => toMod(world));
  const mod = useMemo(() => {
    const edited = toMod(world);
    return { ...edited, entry: { ...edited.entry, theme: first.entry.theme } };
  }, [world]);
  useLayoutEffect(() => showPictures(mod), [mod]);
  useLayoutEffect(() => () => hidePictures(first), []);
  // An edit to a scenario or a comment leaves the table as it is.
  return useMemo(() => mod.entry, [JSON.stringify(mod.entry)]);
}

/** With no Blessings. */
export function dealDraft({ id, meta, world }: WorldEntry, { seed, position }: Deal): Progress {
  const info = { worldId: id, worldName: meta.name, seed, depth: 0, unlocks: [], isMod: true as const };
  return position ? dealAt(world, info, position(world)) : deal(world, info, DEFAULT_RUN_MODIFIERS);
}
