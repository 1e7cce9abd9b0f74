import type { WorldDataBundle } from "../schema/bundle.ts";
import { whiteoutParkingGarage } from "./whiteout-parking-garage/index.ts";

export const SHIPPED_BUNDLES: readonly WorldDataBundle[] = [whiteoutParkingGarage];
