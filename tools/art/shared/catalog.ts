import { CARDFRONT, type Catalog, insets } from "../artwork";
import { cardIce } from "./card-ice";
import { GLYPHS, icon } from "./icons";
import { theWalker } from "./insets/the-walker";

export const SHARED_CATALOG: Catalog = {
  "shared/card-ice": { budget: 40_000, draw: () => cardIce(CARDFRONT.width, CARDFRONT.height) },
  ...Object.fromEntries(
    Object.entries(GLYPHS).map(([name, glyph]) => [
      `shared/icons/effect-icon-${name}`,
      { budget: 4_000, draw: () => icon(glyph) },
    ]),
  ),
  ...insets("shared/insets/shared-inset-", {
    "the-walker": theWalker,
  }),
};
