import { foldName } from "./json/respell.ts";
import type { AssetBindings } from "./schema/bundle.ts";
import type { VisualTheme } from "./schema/theme.ts";

interface Pictured {
  readonly insetKey?: string;
}

export function insetBindings(folder: string, cards: readonly Pictured[]): AssetBindings {
  const keys = cards.flatMap((card) => card.insetKey ?? []);
  return Object.fromEntries(keys.map((key) => [key, `${folder}/insets/${key}.webp`]));
}

/** A world's files follow from its id and its keys, so a new world edits no shared table. */
export function bindAssets(theme: VisualTheme, cards: readonly Pictured[]): AssetBindings {
  const id = theme.worldId;
  return {
    ...insetBindings(`themes/${id}`, cards),
    [theme.backdropKey]: `themes/${id}/${id}-reality.webp`,
    [theme.overlayKey]: `themes/${id}/intrusion-overlay.webp`,
    [theme.cardfrontKey]: `themes/${id}/${id}-cardfront.webp`,
  };
}

/** The pictures of a package that its world names. `pictures` has its keys folded, as file names are matched. */
export function bindPictures(theme: VisualTheme, cards: readonly Pictured[], pictures: AssetBindings): AssetBindings {
  const files = new Map(Object.entries(pictures));
  const bound = Object.keys(bindAssets(theme, cards)).map((key) => [key, files.get(foldName(key))]);
  return Object.fromEntries(bound.filter(([, file]) => file !== undefined));
}
