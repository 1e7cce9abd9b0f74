import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { hatcheryBackdrop } from "./backdrop";
import { hatcheryCardfront } from "./cardfront";

const FOLDER = "worlds/night-market-hatchery/assets";
/** The overlay's veil: dark, so that the eggs in it still glow. */
const EMBER = 0x7a1e0c;

export const HATCHERY_CATALOG: Catalog = {
  [`${FOLDER}/night-market-hatchery-reality`]: traced(BACKDROP, hatcheryBackdrop),
  [`${FOLDER}/hatchery-intrusion-overlay`]: traced(OVERLAY, () => hatcheryBackdrop(true), perimeter(EMBER)),
  [`${FOLDER}/night-market-hatchery-cardfront`]: traced(CARDFRONT, hatcheryCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/hatchery-inset-`),
};
