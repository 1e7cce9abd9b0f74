import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { recordsBackdrop } from "./backdrop";
import { recordsCardfront } from "./cardfront";

const FOLDER = "worlds/wet-ink-records-office/assets";
/** The overlay's veil: ink that has soaked in. */
const SOAKED = 0x142468;

export const RECORDS_CATALOG: Catalog = {
  [`${FOLDER}/wet-ink-records-office-reality`]: traced({ ...BACKDROP, budget: 80_000 }, recordsBackdrop),
  [`${FOLDER}/records-intrusion-overlay`]: traced(OVERLAY, () => recordsBackdrop(true), perimeter(SOAKED)),
  [`${FOLDER}/wet-ink-records-office-cardfront`]: traced({ ...CARDFRONT, budget: 10_000 }, recordsCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/records-inset-`),
};
