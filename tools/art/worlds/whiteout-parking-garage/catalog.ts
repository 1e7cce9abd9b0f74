import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { frostFerns } from "../../props/frost";
import { whiteoutBackdrop } from "./backdrop";
import { whiteoutCardfront } from "./cardfront";
import { ICE } from "./palette";

const FOLDER = "themes/whiteout-parking-garage";

export const WHITEOUT_CATALOG: Catalog = {
  [`${FOLDER}/whiteout-parking-garage-reality`]: traced(BACKDROP, whiteoutBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => whiteoutBackdrop(true), perimeter(ICE, frostFerns)),
  [`${FOLDER}/whiteout-parking-garage-cardfront`]: traced(CARDFRONT, whiteoutCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/whiteout-inset-`),
};
