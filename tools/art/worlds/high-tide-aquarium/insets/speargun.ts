import { bone, neon, steel, streaks } from "../../../recipe";
import { CYAN } from "../palette";
import { navy, orange } from "../props/life";
import { bubbles, sunk } from "../props/water";

/** The spear leaves the gun, and trails its line. */
export default sunk({
  swims: true,
  props: [
    orange.box("-0.2 0", "1.5 0.15 0.12", 0.04),
    navy.slab("-0.85 0, -0.6 0, -0.72 -0.52, -0.98 -0.5", 0.1, 0.03),
    steel.ring("-0.56 -0.16", 0.12, 0.02),
    steel.disc("-0.05 -0.2", 0.15, 0.1, 0.04),
    navy.curve("0.55 0.03 -0.1, 0.2 0.3 -0.1, -0.3 0.1 -0.1", 0.03),
    steel.rod("-0.5 0.12, 1.1 0.12", 0.024),
    neon(0xe0f8ff, 1.2).slab("1.35 0.12, 0.92 0.28, 1.03 0.12, 0.92 -0.04", 0.02),
  ],
  pose: { roll: 24, yaw: -10 },
  view: { zoom: 1.15 },
  extras: [
    bone.curve("-0.05 -0.3, 0.3 -0.7, 0.8 -0.5, 0.7 0.1", 0.009),
    streaks("0.9 0.35", 0.3, 0.9, CYAN, 4),
    bubbles("0 0.2", 0.6, 0.07),
  ],
});
