import { lamp, mottled, place } from "../../../recipe";
import { LAMP } from "../palette";
import { lifebelt } from "../props/harbour";
import { fogBanks, outdoors } from "../props/stage";
import { brass, sea } from "../props/surfaces";

const HOOK = "0 0, 0.13 -0.04, 0.21 -0.13, 0.19 -0.23 -0.04, 0.09 -0.27 -0.09, -0.02 -0.22 -0.11, -0.07 -0.15 -0.11";

/** A pole reaches into the fog, and comes back with a lifebelt. */
export default outdoors({
  props: [
    mottled(0xb07a3c, 0.3, 1, "6 70 70", 0.3).rod("-2 0, -0.2 0", 0.03),
    brass.rod("-0.3 0, -0.02 0", 0.04, 0.026),
    brass.rod("0 0, 0.42 0.02", 0.026, 0.012),
    brass.rod(HOOK, 0.028, 0.011),
  ],
  pose: { at: [0.02, 1.52, 0], roll: 14, size: 1.25 },
  extras: [sea(0.55), place({ at: [0.36, 1.02, 0], yaw: -32, roll: 25, size: 0.9 }, lifebelt())],
  lamps: [lamp("-0.7 2.3 -1.1", LAMP, 3.2, { haze: 0.006 }), lamp("1.6 2.2 1.2", 0xcfe8cc, 7, { size: 0.2 })],
  fog: { depth: 11, color: fogBanks(0.65) },
  view: { at: "0 1.3 -3.2", aim: "-0.02 1.17", fov: 25, blur: 0.006 },
});
