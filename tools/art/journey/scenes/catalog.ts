import { type Catalog, type Format, insets } from "../../artwork";

const STORY: Format = { width: 800, height: 480, oversample: 1.4, budget: 34_000 };

export const SCENE_CATALOG: Catalog = insets(import.meta.dir, "journey/insets/journey-inset-", STORY, "places/*.ts");
