import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { frostFerns } from "../../props/frost";
import { whiteoutBackdrop } from "./backdrop";
import { whiteoutCardfront } from "./cardfront";
import { blackIceRamp } from "./insets/black-ice-ramp";
import { burnTheManual } from "./insets/burn-the-manual";
import { iceScraper } from "./insets/ice-scraper";
import { jumperCables } from "./insets/jumper-cables";
import { spaceHeater } from "./insets/space-heater";
import { ICE } from "./palette";

const FOLDER = "themes/whiteout-parking-garage";

export const WHITEOUT_CATALOG: Catalog = {
  [`${FOLDER}/whiteout-parking-garage-reality`]: traced(BACKDROP, whiteoutBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => whiteoutBackdrop(true), perimeter(ICE, frostFerns)),
  [`${FOLDER}/whiteout-parking-garage-cardfront`]: traced(CARDFRONT, whiteoutCardfront),
  ...insets(`${FOLDER}/insets/whiteout-inset-`, {
    "black-ice-ramp": blackIceRamp,
    "burn-the-manual": burnTheManual,
    "ice-scraper": iceScraper,
    "jumper-cables": jumperCables,
    "space-heater": spaceHeater,
  }),
};
