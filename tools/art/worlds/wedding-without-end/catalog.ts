import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { weddingBackdrop } from "./backdrop";
import { weddingCardfront } from "./cardfront";

const FOLDER = "worlds/wedding-without-end/assets";
const VEIL = 0xb84c78;

export const WEDDING_CATALOG: Catalog = {
  [`${FOLDER}/wedding-without-end-reality`]: traced({ ...BACKDROP, budget: 80_000 }, weddingBackdrop),
  [`${FOLDER}/wedding-intrusion-overlay`]: traced(OVERLAY, () => weddingBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/wedding-without-end-cardfront`]: traced({ ...CARDFRONT, budget: 12_000 }, weddingCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/wedding-inset-`),
};
