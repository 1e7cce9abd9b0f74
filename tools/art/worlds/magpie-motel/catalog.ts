import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { motelBackdrop } from "./backdrop";
import { motelCardfront } from "./cardfront";

const FOLDER = "themes/magpie-motel";
/** The sheen, darkened: a bright veil would wash out black birds. */
const VEIL = 0x06343c;

export const MOTEL_CATALOG: Catalog = {
  [`${FOLDER}/magpie-motel-reality`]: traced(BACKDROP, motelBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => motelBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/magpie-motel-cardfront`]: traced(CARDFRONT, motelCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/motel-inset-`),
};
