import { BACKDROP, type Catalog, type Format, traced } from "../../artwork";
import { between } from "./between";
import { ending } from "./ending";

const SCREEN: Format = { ...BACKDROP, budget: 90_000 };

export const ROAD_CATALOG: Catalog = {
  "journey/between": traced(SCREEN, between),
  "journey/ending": traced(SCREEN, ending),
};
