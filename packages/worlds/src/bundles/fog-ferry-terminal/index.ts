import type { WorldDataBundle } from "../../schema/bundle.ts";
import cards from "./cards.json";
import { feats } from "./feats.ts";
import journey from "./journey.json";
import { meta } from "./meta.ts";
import { theme } from "./theme.ts";

export const fogFerryTerminal: WorldDataBundle = { id: "fog-ferry-terminal", cards, meta, theme, feats, journey };
