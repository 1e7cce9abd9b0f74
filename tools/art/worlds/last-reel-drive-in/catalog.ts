import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { driveInBackdrop } from "./backdrop";
import { driveInCardfront } from "./cardfront";

const FOLDER = "worlds/last-reel-drive-in/assets";
/** The overlay's veil: film stock, scorched at the edge of the gate. */
const SCORCH = 0x3a0606;

export const DRIVE_IN_CATALOG: Catalog = {
  [`${FOLDER}/last-reel-drive-in-reality`]: traced({ ...BACKDROP, budget: 85_000 }, driveInBackdrop),
  [`${FOLDER}/drivein-intrusion-overlay`]: traced(OVERLAY, () => driveInBackdrop(true), perimeter(SCORCH)),
  [`${FOLDER}/last-reel-drive-in-cardfront`]: traced({ ...CARDFRONT, budget: 12_000 }, driveInCardfront),
  ...insets(import.meta.dir, `${FOLDER}/insets/drivein-inset-`),
};
