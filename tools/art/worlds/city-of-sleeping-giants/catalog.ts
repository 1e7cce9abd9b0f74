import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { giantsBackdrop } from "./backdrop";
import { giantsCardfront } from "./cardfront";
import { boneAnchorFailure } from "./insets/bone-anchor-failure";
import { bonePin } from "./insets/bone-pin";
import { braceTheWard } from "./insets/brace-the-ward";
import { contourMap } from "./insets/contour-map";
import { districtRecall } from "./insets/district-recall";
import { fingerquakeWard } from "./insets/fingerquake-ward";
import { followTheVein } from "./insets/follow-the-vein";
import { minorTremor } from "./insets/minor-tremor";
import { quietSurvey } from "./insets/quiet-survey";
import { relocationOrder } from "./insets/relocation-order";
import { surveyorsMarkAPulse } from "./insets/surveyors-mark-a-pulse";
import { theGiantTurnsInSleep } from "./insets/the-giant-turns-in-sleep";
import { veinRoadSurge } from "./insets/vein-road-surge";
import { remembering } from "./remembering";

const FOLDER = "themes/city-of-sleeping-giants";
/** The violet of the intrusion, darkened so that its veil leaves the cracks brighter than itself. */
const VEIL = 0x3c1c8c;

export const GIANTS_CATALOG: Catalog = {
  [`${FOLDER}/city-of-sleeping-giants-reality`]: traced(BACKDROP, giantsBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => giantsBackdrop(1), perimeter(VEIL, remembering)),
  [`${FOLDER}/city-of-sleeping-giants-cardfront`]: traced(CARDFRONT, giantsCardfront),
  ...insets(`${FOLDER}/insets/giants-inset-`, {
    "bone-anchor-failure": boneAnchorFailure,
    "bone-pin": bonePin,
    "brace-the-ward": braceTheWard,
    "contour-map": contourMap,
    "district-recall": districtRecall,
    "fingerquake-ward": fingerquakeWard,
    "follow-the-vein": followTheVein,
    "minor-tremor": minorTremor,
    "quiet-survey": quietSurvey,
    "relocation-order": relocationOrder,
    "surveyors-mark-a-pulse": surveyorsMarkAPulse,
    "the-giant-turns-in-sleep": theGiantTurnsInSleep,
    "vein-road-surge": veinRoadSurge,
  }),
};
