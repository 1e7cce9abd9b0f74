import type { ShippedPackages, WorldEntry } from "./schema/bundle.ts";

/** The site build fills this in, since a browser cannot look in `worlds/`. Any other bundler leaves it undefined. */
declare const WORLD_PACKAGES: readonly WorldEntry[] | undefined;

export const SHIPPED_PACKAGES: ShippedPackages = {
  entries: typeof WORLD_PACKAGES === "undefined" ? [] : WORLD_PACKAGES,
  problems: [],
};
