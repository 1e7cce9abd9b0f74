import type { Catalog } from "./artwork";
import { SHARED_CATALOG } from "./shared/catalog";
import { GIANTS_CATALOG } from "./worlds/city-of-sleeping-giants/catalog";
import { FERRY_CATALOG } from "./worlds/fog-ferry-terminal/catalog";
import { LAUNDROMAT_CATALOG } from "./worlds/laundromat-in-bloom/catalog";
import { MOTEL_CATALOG } from "./worlds/magpie-motel/catalog";
import { HATCHERY_CATALOG } from "./worlds/night-market-hatchery/catalog";
import { WHITEOUT_CATALOG } from "./worlds/whiteout-parking-garage/catalog";

export const CATALOGS: Catalog[] = [
  SHARED_CATALOG,
  WHITEOUT_CATALOG,
  GIANTS_CATALOG,
  MOTEL_CATALOG,
  FERRY_CATALOG,
  LAUNDROMAT_CATALOG,
  HATCHERY_CATALOG,
];
