import type { WorldDataBundle } from "../../schema/bundle.ts";
import cards from "./cards.json";
import { feats } from "./feats.ts";
import journey from "./journey.json";
import { meta } from "./meta.ts";
import { theme } from "./theme.ts";

export const cityOfSleepingGiants: WorldDataBundle = {
  id: "city-of-sleeping-giants",
  cards,
  meta,
  theme,
  feats,
  journey,
};
