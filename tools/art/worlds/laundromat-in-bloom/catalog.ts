import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { laundromatBackdrop } from "./backdrop";
import { laundromatCardfront } from "./cardfront";
import { blackMold } from "./insets/black-mold";
import { bleach } from "./insets/bleach";
import { boilWash } from "./insets/boil-wash";
import { glowcap } from "./insets/glowcap";
import { leftBehindBox } from "./insets/left-behind-box";
import { lintRoller } from "./insets/lint-roller";
import { lintTrap } from "./insets/lint-trap";
import { oddSock } from "./insets/odd-sock";
import { overflowingWasher } from "./insets/overflowing-washer";
import { puffballHamper } from "./insets/puffball-hamper";
import { soapMachine } from "./insets/soap-machine";
import { spinCycle } from "./insets/spin-cycle";
import { spore } from "./insets/spore";
import { theFruitingBody } from "./insets/the-fruiting-body";
import { theRegular } from "./insets/the-regular";
import { warmTowels } from "./insets/warm-towels";

const FOLDER = "themes/laundromat-in-bloom";
/** Far darker than the fungus, which a veil of its own colour would wash out. */
const VEIL = 0x5c1048;

export const LAUNDROMAT_CATALOG: Catalog = {
  [`${FOLDER}/laundromat-in-bloom-reality`]: traced(BACKDROP, laundromatBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => laundromatBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/laundromat-in-bloom-cardfront`]: traced(CARDFRONT, laundromatCardfront),
  ...insets(`${FOLDER}/insets/laundromat-inset-`, {
    "black-mold": blackMold,
    bleach,
    "boil-wash": boilWash,
    glowcap,
    "lint-roller": lintRoller,
    "lint-trap": lintTrap,
    "left-behind-box": leftBehindBox,
    "odd-sock": oddSock,
    "overflowing-washer": overflowingWasher,
    "puffball-hamper": puffballHamper,
    "soap-machine": soapMachine,
    "spin-cycle": spinCycle,
    spore,
    "the-fruiting-body": theFruitingBody,
    "the-regular": theRegular,
    "warm-towels": warmTowels,
  }),
};
