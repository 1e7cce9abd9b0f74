import { BACKDROP, CARDFRONT, type Catalog, insets, traced } from "../artwork";
import { cardIce } from "./card-ice";
import { GLYPHS, icon } from "./icons";
import { title } from "./title";

export const SHARED_CATALOG: Catalog = {
  "shared/title": traced({ ...BACKDROP, oversample: 1.25, budget: 90_000 }, title),
  "shared/card-ice": { budget: 40_000, draw: () => cardIce(CARDFRONT.width, CARDFRONT.height) },
  ...Object.fromEntries(
    Object.entries(GLYPHS).map(([name, glyph]) => [
      `shared/icons/effect-icon-${name}`,
      { budget: 4_000, draw: () => icon(glyph) },
    ]),
  ),
  ...insets(import.meta.dir, "shared/insets/shared-inset-"),
};
