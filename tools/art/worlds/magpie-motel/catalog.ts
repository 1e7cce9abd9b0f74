import { BACKDROP, CARDFRONT, type Catalog, insets, OVERLAY, traced } from "../../artwork";
import { perimeter } from "../../engine/overlay";
import { motelBackdrop } from "./backdrop";
import { motelCardfront } from "./cardfront";
import { aMischiefOfMagpies } from "./insets/a-mischief-of-magpies";
import { bottleCap } from "./insets/bottle-cap";
import { bottleOpener } from "./insets/bottle-opener";
import { broom } from "./insets/broom";
import { doorChain } from "./insets/door-chain";
import { drainedPool } from "./insets/drained-pool";
import { goldWatch } from "./insets/gold-watch";
import { housekeeping } from "./insets/housekeeping";
import { jammedSodaMachine } from "./insets/jammed-soda-machine";
import { lostAndFound } from "./insets/lost-and-found";
import { missingKey } from "./insets/missing-key";
import { oneForSorrow } from "./insets/one-for-sorrow";
import { theBellhop } from "./insets/the-bellhop";
import { theNestInRoomSeven } from "./insets/the-nest-in-room-seven";
import { theNightManager } from "./insets/the-night-manager";
import { travelLight } from "./insets/travel-light";

const FOLDER = "themes/magpie-motel";
/** The sheen, darkened: a bright veil would wash out black birds. */
const VEIL = 0x06343c;

export const MOTEL_CATALOG: Catalog = {
  [`${FOLDER}/magpie-motel-reality`]: traced(BACKDROP, motelBackdrop),
  [`${FOLDER}/intrusion-overlay`]: traced(OVERLAY, () => motelBackdrop(true), perimeter(VEIL)),
  [`${FOLDER}/magpie-motel-cardfront`]: traced(CARDFRONT, motelCardfront),
  ...insets(`${FOLDER}/insets/motel-inset-`, {
    "a-mischief-of-magpies": aMischiefOfMagpies,
    "bottle-cap": bottleCap,
    "bottle-opener": bottleOpener,
    broom,
    "door-chain": doorChain,
    "drained-pool": drainedPool,
    "gold-watch": goldWatch,
    housekeeping,
    "jammed-soda-machine": jammedSodaMachine,
    "lost-and-found": lostAndFound,
    "missing-key": missingKey,
    "one-for-sorrow": oneForSorrow,
    "the-bellhop": theBellhop,
    "the-nest-in-room-seven": theNestInRoomSeven,
    "the-night-manager": theNightManager,
    "travel-light": travelLight,
  }),
};
