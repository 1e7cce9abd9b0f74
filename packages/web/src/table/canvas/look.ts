import { ICONS, type PlayerView, type World } from "@walkers-wake/engine";
import { type Layout, type Look, loadLook } from "@walkers-wake/renderer-pixi";
import type { CSSProperties } from "preact";
import { quickest } from "../../services/first-visit.ts";
import { fontsLoaded, loadRareLetters } from "../../services/fonts.ts";
import { hasRareLetter } from "../../services/letters.ts";
import { lacksAddresses, type TableEntry, tablePictures } from "../../services/pictures.ts";
import { coloursOf } from "../../ui/colours.ts";
import { withStandIns } from "./stand-in-look.ts";

/** Those that follow are shown only by a world that gives one to a counter or a mark. */
const COMMON_ICONS = ICONS.slice(0, ICONS.indexOf("counter") + 1);

/**
 * Fetches what it takes to paint a world's cards: every picture, or else the quickest copies of those with these `keys`.
 * It never fails.
 */
export async function lookOf(entry: TableEntry, keys?: readonly (string | undefined)[]): Promise<Look> {
  if (lacksAddresses(entry)) await import("../../services/journey/pictures.ts").catch(() => {});
  const all = tablePictures(entry);
  const few = Object.entries(all).flatMap(([key, url]) => (keys?.includes(key) ? [[key, quickest(url)]] : []));
  const urls = keys ? Object.fromEntries(few) : all;
  const shown = keys ? Object.keys(urls) : [];
  const letters = (!keys || hasRareLetter(JSON.stringify([entry.meta, entry.world]))) && loadRareLetters();
  const [loaded] = await Promise.all([loadLook(entry.world, entry.theme, urls, shown), fontsLoaded, letters]);
  const look = { ...loaded, phases: entry.phases };
  const isWhole =
    !entry.isMod &&
    !entry.world.packs &&
    !entry.borrowed &&
    look.missing.length === 0 &&
    Object.keys(entry.assets).every((key) => key in all);
  return isWhole ? look : withStandIns(look, entry, Object.keys(all));
}

/** The common icons, and those that `world` gives to a counter or a mark of which `isShown` is true. */
export function iconKeys(world: World, isShown = (_name: string): boolean => true): string[] {
  const declared = Object.entries({ ...world.counters, ...world.marks });
  const borrowed = declared.flatMap(([name, { icon }]) => (icon && isShown(name) ? icon : []));
  return [...COMMON_ICONS, ...borrowed].map((icon) => `effect-icon-${icon}`);
}

/** Only the pictures that this position needs to be played. The table fetches the rest once it is up. */
export function firstLookOf(entry: TableEntry, { hand, keepsakes }: PlayerView): Promise<Look> {
  const { world, theme } = entry;
  const insets = [...hand, ...keepsakes].flatMap(({ templateId }) => world.templates[templateId ?? ""]?.insetKey ?? []);
  const figures = entry.phases?.map(({ figureKey }) => figureKey) ?? [];
  return lookOf(entry, [theme.backdropKey, theme.cardfrontKey, ...insets, ...iconKeys(world), ...figures]);
}

/** Gives the DOM over the canvas the same colours and scale. */
export function themeStyle({ theme, tones }: Look, { unit, noteSize }: Layout): CSSProperties {
  const variables = Object.fromEntries(Object.entries(tones).map(([icon, color]) => [`--tone-${icon}`, color]));
  return {
    ...variables,
    "--u": `${unit}px`,
    "--note": `${noteSize}px`,
    ...coloursOf({ theme }),
  };
}
