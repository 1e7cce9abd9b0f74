// A draft that is an add-on pack is read over what it extends.

import { baseOf, deepFreeze, rememberedFor, type Template, type World } from "@walkers-wake/engine";
import { MEMORY } from "@walkers-wake/journey";
import { SHARED_TEMPLATES, type WorldRegistry, worldDataRegistry } from "@walkers-wake/worlds";
import { isPack, type PackageFiles } from "@walkers-wake/worlds/package";
import { extendedBy, extendedId, readPack, stackWorld, THE_JOURNEY, withCards } from "@walkers-wake/worlds/packs";
import { childOf, entriesOf, itemsOf } from "../json/paths.ts";
import type { Report } from "./check.ts";
import { CARDS, dataOf, PACK } from "./files.ts";
import { readCards, sketchOf } from "./sketch.ts";

let worlds: WorldRegistry = worldDataRegistry;

/** Takes the worlds that a pack may extend, with the installed ones. */
export function knowWorlds(registry: WorldRegistry): void {
  worlds = registry;
}

/** With the Omens that a pack for the Journey lists, so that they are drawn as they are in play. */
function withOmens(world: World, pack: unknown): World {
  return world.omens ? { ...world, omens: [...world.omens, ...itemsOf(childOf(pack, "omens")).map(String)] } : world;
}

/** As `sketchOf`, for any draft. A pack's has all that it extends, and then its own cards. */
export const sketchIn = rememberedFor((files: PackageFiles): World => {
  const [data, base] = [dataOf(files, CARDS), isPack(files) && extendedBy(extendedId(files), worlds)];
  return base ? deepFreeze(withOmens(withCards(base, readCards(data)), dataOf(files, PACK))) : sketchOf(data);
});

export function checkPack(files: PackageFiles): Report {
  const { value: added, problems } = readPack(files, worlds);
  if (!added) return { value: null, problems };
  const [{ pack }, entry] = [added, worlds.get(added.pack.extends)];
  const value = entry ? { entry: stackWorld(entry, [pack]).value, version: pack.version, ...added } : null;
  return { value, problems, added };
}

/** The cards that a pack could replace, and has not, each as it would be written. */
export function replaceable(files: PackageFiles): [name: string, card: unknown][] {
  const base = isPack(files) && extendedBy(extendedId(files), worlds);
  if (!base) return [];
  const written = childOf(dataOf(files, CARDS), "cardTemplates");
  const isEmpty = ([field, value]: [string, unknown]): boolean =>
    (field !== "onHatch" && childOf(value, "kind") === "None") || childOf(value, "length") === 0;
  const isFixed = ({ kind, keywords }: Template): boolean =>
    extendedId(files) === THE_JOURNEY && (kind === "world" || keywords.includes(MEMORY));
  return Object.entries(base.templates)
    .filter(([, card]) => !isFixed(card))
    .filter(([name]) => !Object.hasOwn(SHARED_TEMPLATES, name) && !baseOf(base, name) && !childOf(written, name))
    .map(([name, card]) => [name, Object.fromEntries(entriesOf(card).filter((field) => !isEmpty(field)))]);
}
