import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import type { Deal, TableProps } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hidePictures, showPictures } from "../../services/mods/pictures.ts";
import { toMod } from "../../services/mods/read.ts";
import { lendPictures } from "../../services/packs/pictures.ts";
import { deal, dealAt } from "../../services/run/run.ts";
import type { Progress } from "../../services/run/story.ts";

/** A draft as it would be once installed. It keeps the theme that it came with, and so the pictures that are read. */
export function useDraftEntry(world: TableProps["world"]): WorldEntry {
  const [first] = useState(() => toMod(world));
  const mod = useMemo(() => {
    const edited = toMod(world);
    // An add-on pack's world is here already, with its pictures.
    if (world.pack) return { ...edited, entry: world.entry };
    return { ...edited, entry: { ...edited.entry, theme: first.entry.theme } };
  }, [world]);
  useLayoutEffect(() => (world.pack ? lendPictures({ ...mod, pack: world.pack }) : showPictures(mod)), [mod]);
  useLayoutEffect(() => () => void (world.pack || hidePictures(first)), []);
  // An edit to a scenario or a comment leaves the table as it is.
  return useMemo(() => mod.entry, [JSON.stringify(mod.entry)]);
}

/** With no Blessings. */
export function dealDraft({ id, meta, world }: WorldEntry, { seed, position }: Deal): Progress {
  const info = { worldId: id, worldName: meta.name, seed, depth: 0, unlocks: [], isMod: true as const };
  return position ? dealAt(world, info, position(world)) : deal(world, info, DEFAULT_RUN_MODIFIERS);
}
