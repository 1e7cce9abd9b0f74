import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import type { Deal, TableProps } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import { roleOf } from "@walkers-wake/worlds/package";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hidePictures, showPictures } from "../../services/mods/pictures.ts";
import { toMod } from "../../services/mods/read.ts";
import { lendPictures } from "../../services/packs/pictures.ts";
import { deal, dealAt } from "../../services/run/run.ts";
import type { Progress } from "../../services/run/story.ts";

const serials = new WeakMap<object, number>();
let lastSerial = 0;

function serialOf(bytes: object): number {
  if (!serials.has(bytes)) serials.set(bytes, ++lastSerial);
  return serials.get(bytes) as number;
}

/** A draft as it would be once installed. It keeps the theme that it came with, and so the pictures that have been read. */
export function useDraftEntry(world: TableProps["world"]): WorldEntry {
  const [first] = useState(() => toMod(world));
  const mod = useMemo(() => {
    const edited = toMod(world);
    // An add-on pack's world is here already, with its pictures.
    if (world.pack) return { ...edited, entry: world.entry };
    return { ...edited, entry: { ...edited.entry, theme: first.entry.theme } };
  }, [world]);
  // A picture that is replaced keeps its path, and must still be read again.
  const pictures = String(
    [...world.files].flatMap(([path, bytes]) => (roleOf(path) === "picture" ? serialOf(bytes) : [])),
  );
  useLayoutEffect(() => (world.pack ? lendPictures({ ...mod, pack: world.pack }) : showPictures(mod)), [mod]);
  useLayoutEffect(() => () => void (world.pack || hidePictures(first)), [pictures]);
  // An edit to a scenario or a comment leaves the table as it is.
  return useMemo(() => mod.entry, [JSON.stringify(mod.entry), pictures]);
}

/** With no Blessings. */
export function dealDraft({ id, meta, world }: WorldEntry, { seed, position }: Deal): Progress {
  const info = { worldId: id, worldName: meta.name, seed, depth: 0, unlocks: [], isMod: true as const };
  return position ? dealAt(world, info, position(world)) : deal(world, info, DEFAULT_RUN_MODIFIERS);
}
