// How a Journey looks and sounds: the Wake's theme, and each world with the pictures that it borrows.
import {
  type Atlas,
  catalogueOf,
  type Facts,
  guestOf,
  phasesOf,
  stageOf,
  THE_WAKE,
  WORLD_COUNT,
} from "@walkers-wake/journey";
import { metaSchema, themeSchema, type WorldEntry } from "@walkers-wake/worlds";
import { keepOffline } from "../offline/keep.ts";
import { type TableEntry, worldPicture } from "../pictures.ts";
import type { Edition } from "./edition.ts";
import { withOmenPictures } from "./omen-pictures.ts";
import { JOURNEY_ASSETS } from "./pictures.ts";
import wake from "./wake.json";

/** It owns every picture that is the Journey's. Its rules depend on the Atlas. */
const WAKE: Omit<WorldEntry, "world"> = {
  ...{ id: THE_WAKE, feats: [], owns: [] },
  meta: metaSchema.parse(wake.meta),
  theme: themeSchema.parse(wake.theme),
  assets: JOURNEY_ASSETS,
};

/** The way between worlds has the Wake's colours, and quieter air. */
export const ROAD_THEME = themeSchema.parse({ ...wake.theme, ...wake.road });

/** What follows the Wake's own last line in a win. */
export const ENDING = { lines: wake.ending.lines, theme: themeSchema.parse({ ...wake.theme, ...wake.ending.air }) };

const ownerOf = (atlas: Atlas): WorldEntry => ({ ...WAKE, world: catalogueOf(atlas) });

export function journeyPicture(atlas: Atlas, key: string): string | undefined {
  return worldPicture(ownerOf(atlas), key);
}

/** A world of the pool, or the Wake, for its name, theme and poster. */
export function entryOf({ atlas, entries }: Edition, worldId: string): WorldEntry {
  return entries.get(worldId) ?? ownerOf(atlas);
}

/** `entry`, with the owner of each picture that its cards name and it lacks. */
function borrowing(edition: Edition, given: WorldEntry): TableEntry {
  const entry = { ...given, world: withOmenPictures(given.world, WAKE.assets) };
  const owners = [ownerOf(edition.atlas), ...edition.entries.values()];
  const borrowed = Object.values(entry.world.templates).flatMap(({ insetKey = "" }) => {
    const owner = [entry, ...owners].find(({ assets }) => Object.hasOwn(assets, insetKey));
    return owner && owner !== entry ? [[insetKey, owner] as const] : [];
  });
  return { ...entry, borrowed: new Map(borrowed) };
}

function inTheWake(edition: Edition, world: WorldEntry["world"], more: readonly string[] = []): TableEntry {
  const { backdropKey, overlayKey, cardfrontKey } = WAKE.theme;
  const own = [backdropKey, overlayKey, cardfrontKey, ...more];
  const assets = Object.fromEntries(Object.entries(WAKE.assets).filter(([key]) => own.includes(key)));
  return borrowing(edition, { ...WAKE, world, assets });
}

/** For drawing any of the Journey's cards outside a world. */
export function catalogueEntry(edition: Edition, world = catalogueOf(edition.atlas)): TableEntry {
  return inTheWake(edition, world);
}

/** The figure of The Walker in a world's Mask. One that was not drawn for it wears the common Mask. */
function figureOf(atlas: Atlas, worldId: string): string {
  const key = atlas.templates[guestOf(atlas, worldId).mask]?.insetKey?.replace("journey-inset-", "") ?? "";
  return Object.hasOwn(WAKE.assets, key) ? key : wake.commonFigure;
}

/** The world that was entered last, as a table shows it. */
export function stageEntry(edition: Edition, facts: Facts): TableEntry {
  const { atlas, entries } = edition;
  const { world } = stageOf(atlas, facts);
  const guest = entries.get(facts.route.at(-1)?.world ?? "");
  if (guest && facts.route.length <= WORLD_COUNT)
    return { ...borrowing(edition, { ...guest, world }), home: guest.world };
  const crossed = facts.route.slice(0, WORLD_COUNT).map((door) => door.world);
  const figures = crossed.map((id) => figureOf(atlas, id));
  const phases = phasesOf(atlas, facts.setup.depth, crossed).map(([templateId], place) => ({
    templateId,
    figureKey: figures[place] as string,
  }));
  return { ...inTheWake(edition, world, figures), phases };
}

/** Any of its worlds may lie behind the next Door, so all of them are kept. */
export async function keepJourneyOffline(edition: Edition): Promise<void> {
  for (const entry of [ownerOf(edition.atlas), ...edition.entries.values()]) await keepOffline(entry);
}
