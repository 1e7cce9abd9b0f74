import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { ferryBackdrop } from "./backdrop";
import { ferryCardfront } from "./cardfront";
import { bellBuoy } from "./insets/bell-buoy";
import { boatHook } from "./insets/boat-hook";
import { delayedAgain } from "./insets/delayed-again";
import { edgeOfTheQuay } from "./insets/edge-of-the-quay";
import { foghorn } from "./insets/foghorn";
import { gutteringLamp } from "./insets/guttering-lamp";
import { jammedTurnstile } from "./insets/jammed-turnstile";
import { lostProperty } from "./insets/lost-property";
import { pocketTorch } from "./insets/pocket-torch";
import { signalFlare } from "./insets/signal-flare";
import { slickGangway } from "./insets/slick-gangway";
import { stormLantern } from "./insets/storm-lantern";
import { theLastFerryDocks } from "./insets/the-last-ferry-docks";
import { thePatientQueue } from "./insets/the-patient-queue";
import { unclaimedSuitcase } from "./insets/unclaimed-suitcase";
import { FOG } from "./palette";

const FOLDER = "themes/fog-ferry-terminal";

export const FERRY_CATALOG: Catalog = {
  [`${FOLDER}/fog-ferry-terminal-reality`]: traced(BACKDROP, ferryBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => ferryBackdrop(true), perimeter(FOG)),
  [`${FOLDER}/fog-ferry-terminal-cardfront`]: traced(CARDFRONT, ferryCardfront),
  ...insets(`${FOLDER}/insets/ferry-inset-`, {
    "bell-buoy": bellBuoy,
    "boat-hook": boatHook,
    "delayed-again": delayedAgain,
    "edge-of-the-quay": edgeOfTheQuay,
    foghorn,
    "guttering-lamp": gutteringLamp,
    "jammed-turnstile": jammedTurnstile,
    "lost-property": lostProperty,
    "pocket-torch": pocketTorch,
    "signal-flare": signalFlare,
    "slick-gangway": slickGangway,
    "storm-lantern": stormLantern,
    "the-last-ferry-docks": theLastFerryDocks,
    "the-patient-queue": thePatientQueue,
    "unclaimed-suitcase": unclaimedSuitcase,
  }),
};
