import { addPictures } from "../pictures.ts";

addPictures(JOURNEY_PICTURE_URLS);

/** The Journey's own pictures, by key. Whoever imports this has their addresses. */
export const JOURNEY_ASSETS = Object.fromEntries(
  Object.keys(JOURNEY_PICTURE_URLS).map((path) => [path.replace(/^.*\/|\.webp$/g, ""), path]),
);
