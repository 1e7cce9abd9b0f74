import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { frostFerns } from "../../props/frost";
import { whiteoutBackdrop } from "./backdrop";
import { whiteoutCardfront } from "./cardfront";
import { blackIceRamp } from "./insets/black-ice-ramp";
import { burnTheManual } from "./insets/burn-the-manual";
import { deadBattery } from "./insets/dead-battery";
import { frozenPuddle } from "./insets/frozen-puddle";
import { handWarmers } from "./insets/hand-warmers";
import { iceLockedDoor } from "./insets/ice-locked-door";
import { iceScraper } from "./insets/ice-scraper";
import { jumperCables } from "./insets/jumper-cables";
import { maintenanceCloset } from "./insets/maintenance-closet";
import { plowBuriedInSnow } from "./insets/plow-buried-in-snow";
import { powderDrift } from "./insets/powder-drift";
import { snowblindHeadlights } from "./insets/snowblind-headlights";
import { spaceHeater } from "./insets/space-heater";
import { theGarageFreezesShut } from "./insets/the-garage-freezes-shut";
import { ICE } from "./palette";

const FOLDER = "themes/whiteout-parking-garage";

export const WHITEOUT_CATALOG: Catalog = {
  [`${FOLDER}/whiteout-parking-garage-reality`]: traced(BACKDROP, whiteoutBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => whiteoutBackdrop(true), perimeter(ICE, frostFerns)),
  [`${FOLDER}/whiteout-parking-garage-cardfront`]: traced(CARDFRONT, whiteoutCardfront),
  ...insets(`${FOLDER}/insets/whiteout-inset-`, {
    "black-ice-ramp": blackIceRamp,
    "burn-the-manual": burnTheManual,
    "dead-battery": deadBattery,
    "frozen-puddle": frozenPuddle,
    "hand-warmers": handWarmers,
    "ice-locked-door": iceLockedDoor,
    "ice-scraper": iceScraper,
    "jumper-cables": jumperCables,
    "maintenance-closet": maintenanceCloset,
    "plow-buried-in-snow": plowBuriedInSnow,
    "powder-drift": powderDrift,
    "snowblind-headlights": snowblindHeadlights,
    "space-heater": spaceHeater,
    "the-garage-freezes-shut": theGarageFreezesShut,
  }),
};
