import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { museumBackdrop } from "./backdrop";
import { museumCardfront } from "./cardfront";

const FOLDER = "worlds/after-hours-museum/assets";
/** The overlay's veil: nearly black, so that the beams in it stay thin and bright. */
const SHADOW = 0x1c0604;

export const MUSEUM_CATALOG: Catalog = {
  [`${FOLDER}/after-hours-museum-reality`]: traced({ ...BACKDROP, budget: 100_000 }, museumBackdrop),
  [`${FOLDER}/museum-intrusion-overlay`]: traced(OVERLAY, () => museumBackdrop(true), perimeter(SHADOW)),
  [`${FOLDER}/after-hours-museum-cardfront`]: traced({ ...CARDFRONT, budget: 12_000 }, museumCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/museum-inset-`),
};
