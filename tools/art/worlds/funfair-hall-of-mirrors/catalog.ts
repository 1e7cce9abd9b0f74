import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { mirrorsBackdrop } from "./backdrop";
import { mirrorsCardfront } from "./cardfront";

const FOLDER = "worlds/funfair-hall-of-mirrors/assets";
const VEIL = 0x70064a;

export const MIRRORS_CATALOG: Catalog = {
  [`${FOLDER}/funfair-hall-of-mirrors-reality`]: traced({ ...BACKDROP, budget: 90_000 }, mirrorsBackdrop),
  [`${FOLDER}/mirrors-intrusion-overlay`]: traced(OVERLAY, () => mirrorsBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/funfair-hall-of-mirrors-cardfront`]: traced({ ...CARDFRONT, budget: 12_000 }, mirrorsCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/mirrors-inset-`),
};
