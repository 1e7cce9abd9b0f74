import { BACKDROP, CARDFRONT, type Catalog, insets, traced } from "../artwork";
import { cardIce } from "./card-ice";
import { GLYPHS, icon } from "./icons";
import { clearAPath } from "./insets/clear-a-path";
import { dash } from "./insets/dash";
import { door } from "./insets/door";
import { explore } from "./insets/explore";
import { gritYourTeeth } from "./insets/grit-your-teeth";
import { oneGoodSwing } from "./insets/one-good-swing";
import { panic } from "./insets/panic";
import { patchUp } from "./insets/patch-up";
import { secondWind } from "./insets/second-wind";
import { shove } from "./insets/shove";
import { summonDoor } from "./insets/summon-door";
import { theWalker } from "./insets/the-walker";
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
  ...insets("shared/insets/shared-inset-", {
    "clear-a-path": clearAPath,
    dash: dash,
    door: door,
    explore: explore,
    "grit-your-teeth": gritYourTeeth,
    "one-good-swing": oneGoodSwing,
    panic: panic,
    "patch-up": patchUp,
    "second-wind": secondWind,
    shove: shove,
    "summon-door": summonDoor,
    "the-walker": theWalker,
  }),
};
