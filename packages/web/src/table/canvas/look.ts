import { ICONS, type PlayerView } from "@walkers-wake/engine";
import { type Layout, type Look, loadLook } from "@walkers-wake/renderer-pixi";
import type { CSSProperties } from "preact";
import { fontsLoaded } from "../../services/fonts.ts";
import { type TableEntry, tablePictures } from "../../services/pictures.ts";
import { withStandIns } from "./stand-in-look.ts";

/** Those that follow are shown only by a world that gives one to a counter or a mark. */
const COMMON_ICONS = ICONS.slice(0, ICONS.indexOf("counter") + 1);

/** Fetches what it takes to paint a world's cards: every picture, or those that `isWanted`. It never fails. */
export async function lookOf(entry: TableEntry, isWanted = (_key: string): boolean => true): Promise<Look> {
  const all = tablePictures(entry);
  const urls = Object.fromEntries(Object.entries(all).filter(([key]) => isWanted(key)));
  const [loaded] = await Promise.all([loadLook(entry.world, entry.theme, urls), fontsLoaded]);
  const look = { ...loaded, phases: entry.phases };
  const isWhole =
    !entry.isMod &&
    !entry.world.packs &&
    !entry.borrowed &&
    look.missing.length === 0 &&
    Object.keys(entry.assets).every((key) => key in all);
  return isWhole ? look : withStandIns(look, entry, Object.keys(all));
}

/** Only the pictures that this position needs to be played. The table fetches the rest once it is up. */
export function firstLookOf(entry: TableEntry, { hand, keepsakes }: PlayerView): Promise<Look> {
  const { world, theme } = entry;
  const insets = [...hand, ...keepsakes].flatMap(({ templateId }) => world.templates[templateId ?? ""]?.insetKey ?? []);
  const borrowed = Object.values({ ...world.counters, ...world.marks }).flatMap(({ icon }) => icon ?? []);
  const icons = [...COMMON_ICONS, ...borrowed].map((icon) => `effect-icon-${icon}`);
  const figures = entry.phases?.map(({ figureKey }) => figureKey) ?? [];
  const keys = new Set([theme.backdropKey, theme.cardfrontKey, ...insets, ...icons, ...figures]);
  return lookOf(entry, (key) => keys.has(key));
}

/** Gives the DOM over the canvas the same colours and scale. */
export function themeStyle({ theme, tones }: Look, { unit, noteSize }: Layout): CSSProperties {
  const variables = Object.fromEntries(Object.entries(tones).map(([icon, color]) => [`--tone-${icon}`, color]));
  return {
    ...variables,
    "--u": `${unit}px`,
    "--note": `${noteSize}px`,
    "--night": theme.colors.night,
    "--accent": theme.colors.danger,
    "--hue": theme.intrusionHue,
  };
}
