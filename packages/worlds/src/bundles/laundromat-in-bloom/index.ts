import type { WorldDataBundle } from "../../schema/bundle.ts";
import cards from "./cards.json";
import { feats } from "./feats.ts";
import journey from "./journey.json";
import { meta } from "./meta.ts";
import { theme } from "./theme.ts";

export const laundromatInBloom: WorldDataBundle = { id: "laundromat-in-bloom", cards, meta, theme, feats, journey };
