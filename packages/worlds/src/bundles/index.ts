import type { WorldDataBundle } from "../schema/bundle.ts";
import { cityOfSleepingGiants } from "./city-of-sleeping-giants/index.ts";
import { fogFerryTerminal } from "./fog-ferry-terminal/index.ts";
import { laundromatInBloom } from "./laundromat-in-bloom/index.ts";
import { magpieMotel } from "./magpie-motel/index.ts";
import { whiteoutParkingGarage } from "./whiteout-parking-garage/index.ts";

export const SHIPPED_BUNDLES: readonly WorldDataBundle[] = [
  whiteoutParkingGarage,
  cityOfSleepingGiants,
  magpieMotel,
  fogFerryTerminal,
  laundromatInBloom,
];
