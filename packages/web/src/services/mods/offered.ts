import type { Source } from "@walkers-wake/workshop";

/** What stands for a link's world in the Workshop's address. No world's id has an underscore. */
export const OFFERED_ID = "shared_link";

/** The package of the link whose Remix was pressed last. */
export const offered: { source?: Source } = {};
