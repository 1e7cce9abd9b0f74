import { deepFreeze, ICONS, type Template } from "@walkers-wake/engine";
import { insetBindings } from "../assets.ts";
import type { AssetBindings } from "../schema/bundle.ts";
import { copiesSchema, expandCopies, templatesSchema } from "../schema/cards.ts";
import cards from "./cards.json";
import journeyPictures from "./journey-pictures.json";

export const SHARED_TEMPLATES: Readonly<Record<string, Template>> = deepFreeze(
  templatesSchema.parse(cards.cardTemplates),
);

export const STARTER_DECK: readonly string[] = deepFreeze(expandCopies(copiesSchema.parse(cards.starterDeck)));

/** The keys of the pictures that come with the Journey. A browser cannot list their folder, so a test holds this to it. */
export const JOURNEYS_OWN: ReadonlySet<string> = new Set(journeyPictures.map((name) => `journey-inset-${name}`));

/** The pictures that every table needs. */
export const SHARED_ASSETS: AssetBindings = deepFreeze({
  ...insetBindings("shared", Object.values(SHARED_TEMPLATES)),
  ...Object.fromEntries(ICONS.map((icon) => [`effect-icon-${icon}`, `shared/icons/effect-icon-${icon}.webp`])),
  "card-ice": "shared/card-ice.webp",
});
