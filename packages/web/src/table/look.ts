import { type Look, loadLook } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { CSSProperties } from "preact";
import { fontsLoaded } from "../fonts.ts";
import { tablePictures } from "../pictures.ts";

/** Fetches all that it takes to paint a world's cards. */
export async function lookOf(entry: WorldEntry): Promise<Look> {
  const [look] = await Promise.all([loadLook(entry.world, entry.theme, tablePictures(entry)), fontsLoaded]);
  return look;
}

/** Gives the DOM over the canvas the same colours and scale. */
export function themeStyle({ theme, tones }: Look, unit: number): CSSProperties {
  const variables = Object.fromEntries(Object.entries(tones).map(([icon, color]) => [`--tone-${icon}`, color]));
  return {
    ...variables,
    "--u": `${unit}px`,
    "--night": theme.colors.night,
    "--accent": theme.colors.danger,
    "--hue": theme.intrusionHue,
  };
}
