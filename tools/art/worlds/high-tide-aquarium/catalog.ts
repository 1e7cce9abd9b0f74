import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { aquariumBackdrop } from "./backdrop";
import { aquariumCardfront } from "./cardfront";
import { ULTRAMARINE } from "./palette";

const FOLDER = "worlds/high-tide-aquarium/assets";

export const AQUARIUM_CATALOG: Catalog = {
  [`${FOLDER}/high-tide-aquarium-reality`]: traced({ ...BACKDROP, budget: 100_000 }, aquariumBackdrop),
  [`${FOLDER}/aquarium-intrusion-overlay`]: traced(OVERLAY, () => aquariumBackdrop(true), perimeter(ULTRAMARINE)),
  [`${FOLDER}/high-tide-aquarium-cardfront`]: traced({ ...CARDFRONT, budget: 12_000 }, aquariumCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/aquarium-inset-`),
};
