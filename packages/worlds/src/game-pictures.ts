// A package may name any of the game's pictures by its key, and then needs no file for it.
import { own } from "@walkers-wake/progression";
import { assetBindings } from "./registry.ts";
import { JOURNEYS_OWN } from "./shared/index.ts";

/** Its path in the `assets` folder, if the key is one of the game's. */
export function gamePicturePath(key: string): string | undefined {
  return JOURNEYS_OWN.has(key) ? `journey/insets/${key}.webp` : own(assetBindings, key);
}

/** The shipped worlds are themselves read as packages, so that reading cannot know which pictures they have. */
export function lessGamePictures<P extends { readonly undrawn?: string }>(problems: readonly P[]): P[] {
  return problems.filter(({ undrawn = "" }) => !gamePicturePath(undrawn));
}
