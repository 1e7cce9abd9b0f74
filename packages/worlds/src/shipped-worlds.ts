import type { ShippedWorlds, WorldEntry } from "./schema/bundle.ts";

/** The site build fills this in with the worlds that it has validated, since a browser cannot look in a folder. */
declare const WORLD_ENTRIES: readonly WorldEntry[];
/** Any other bundler leaves both undefined. To test the worlds themselves would write them into the script twice. */
declare const HAS_WORLDS: true | undefined;

export const SHIPPED_WORLDS: ShippedWorlds = {
  entries: typeof HAS_WORLDS === "undefined" ? [] : WORLD_ENTRIES,
  problems: [],
};
