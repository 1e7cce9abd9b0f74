import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { hatcheryBackdrop } from "./backdrop";
import { hatcheryCardfront } from "./cardfront";
import { bailiffChick } from "./insets/bailiff-chick";
import { borrowedCleaver } from "./insets/borrowed-cleaver";
import { candlingLamp } from "./insets/candling-lamp";
import { centuryEgg } from "./insets/century-egg";
import { crushedIce } from "./insets/crushed-ice";
import { debtEgg } from "./insets/debt-egg";
import { eggStall } from "./insets/egg-stall";
import { firecrackerEgg } from "./insets/firecracker-egg";
import { freeSample } from "./insets/free-sample";
import { hotWok } from "./insets/hot-wok";
import { jadeEgg } from "./insets/jade-egg";
import { jadeSerpent } from "./insets/jade-serpent";
import { noodlesOnCredit } from "./insets/noodles-on-credit";
import { redEnvelope } from "./insets/red-envelope";
import { steamerStack } from "./insets/steamer-stack";
import { theDebtComesDue } from "./insets/the-debt-comes-due";
import { theTallyman } from "./insets/the-tallyman";

const FOLDER = "worlds/night-market-hatchery/assets";
/** The overlay's veil: dark, so that the eggs in it still glow. */
const EMBER = 0x7a1e0c;

export const HATCHERY_CATALOG: Catalog = {
  [`${FOLDER}/night-market-hatchery-reality`]: traced(BACKDROP, hatcheryBackdrop),
  [`${FOLDER}/hatchery-intrusion-overlay`]: traced(OVERLAY, () => hatcheryBackdrop(true), perimeter(EMBER)),
  [`${FOLDER}/night-market-hatchery-cardfront`]: traced(CARDFRONT, hatcheryCardfront),
  ...insets(`${FOLDER}/insets/hatchery-inset-`, {
    "bailiff-chick": bailiffChick,
    "borrowed-cleaver": borrowedCleaver,
    "candling-lamp": candlingLamp,
    "century-egg": centuryEgg,
    "crushed-ice": crushedIce,
    "debt-egg": debtEgg,
    "egg-stall": eggStall,
    "firecracker-egg": firecrackerEgg,
    "free-sample": freeSample,
    "hot-wok": hotWok,
    "jade-egg": jadeEgg,
    "jade-serpent": jadeSerpent,
    "noodles-on-credit": noodlesOnCredit,
    "red-envelope": redEnvelope,
    "steamer-stack": steamerStack,
    "the-debt-comes-due": theDebtComesDue,
    "the-tallyman": theTallyman,
  }),
};
