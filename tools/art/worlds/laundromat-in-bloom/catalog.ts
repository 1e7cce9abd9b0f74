import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { laundromatBackdrop } from "./backdrop";
import { laundromatCardfront } from "./cardfront";

const FOLDER = "themes/laundromat-in-bloom";
/** Far darker than the fungus, which a veil of its own colour would wash out. */
const VEIL = 0x5c1048;

export const LAUNDROMAT_CATALOG: Catalog = {
  [`${FOLDER}/laundromat-in-bloom-reality`]: traced(BACKDROP, laundromatBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => laundromatBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/laundromat-in-bloom-cardfront`]: traced(CARDFRONT, laundromatCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/laundromat-inset-`),
};
