// A package may name any of the game's pictures by its key, and then needs no file for it.
import { own } from "@walkers-wake/progression";
import { assetBindings, worldDataRegistry } from "./registry.ts";
import { JOURNEYS_OWN } from "./shared/index.ts";

const MASKS = new Set([...worldDataRegistry.values()].map(({ passage }) => passage?.mask?.insetKey));

/**
 * The path that the site knows it by, if the key is one of the game's. That is its path in the `assets` folder, but a
 * Mask's portrait lies with its world and is served with the Journey's pictures.
 */
export function gamePicturePath(key: string): string | undefined {
  return (
    own(assetBindings, key) ?? (JOURNEYS_OWN.has(key) || MASKS.has(key) ? `journey/insets/${key}.webp` : undefined)
  );
}

/** The shipped worlds are themselves read as packages, so that reading cannot know which pictures they have. */
export function lessGamePictures<P extends { readonly undrawn?: string }>(problems: readonly P[]): P[] {
  return problems.filter(({ undrawn = "" }) => !gamePicturePath(undrawn));
}
