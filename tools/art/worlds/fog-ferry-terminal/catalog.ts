import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { ferryBackdrop } from "./backdrop";
import { ferryCardfront } from "./cardfront";
import { FOG } from "./palette";

const FOLDER = "themes/fog-ferry-terminal";

export const FERRY_CATALOG: Catalog = {
  [`${FOLDER}/fog-ferry-terminal-reality`]: traced(BACKDROP, ferryBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => ferryBackdrop(true), perimeter(FOG)),
  [`${FOLDER}/fog-ferry-terminal-cardfront`]: traced(CARDFRONT, ferryCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/ferry-inset-`),
};
