import { type Catalog, insets } from "../artwork";

export const JOURNEY_CATALOG: Catalog = insets(import.meta.dir, "journey/insets/journey-inset-");
