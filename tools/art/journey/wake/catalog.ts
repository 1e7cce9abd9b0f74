import { BACKDROP, CARDFRONT, type Catalog, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { wakeBackdrop } from "./backdrop";
import { wakeCardfront } from "./cardfront";

const FOLDER = "themes/the-wake";
const VEIL = 0x3c0618;

export const WAKE_CATALOG: Catalog = {
  [`${FOLDER}/the-wake-reality`]: traced(BACKDROP, wakeBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => wakeBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/the-wake-cardfront`]: traced(CARDFRONT, wakeCardfront),
};
