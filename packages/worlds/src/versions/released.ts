/** In the site, this holds each released version of a world, as `<hash>.json`. */
export const RELEASED_FOLDER = "released";

/** In that folder, the list of every released version of the shared cards. */
export const SHARED_CARDS_FILE = "shared-cards.json";
