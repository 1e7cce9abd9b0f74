import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { giantsBackdrop } from "./backdrop";
import { giantsCardfront } from "./cardfront";
import { remembering } from "./remembering";

const FOLDER = "themes/city-of-sleeping-giants";
/** The violet of the intrusion, darkened so that its veil leaves the cracks brighter than itself. */
const VEIL = 0x3c1c8c;

export const GIANTS_CATALOG: Catalog = {
  [`${FOLDER}/city-of-sleeping-giants-reality`]: traced(BACKDROP, giantsBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => giantsBackdrop(1), perimeter(VEIL, remembering)),
  [`${FOLDER}/city-of-sleeping-giants-cardfront`]: traced(CARDFRONT, giantsCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/giants-inset-`),
};
